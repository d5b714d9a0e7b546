import { replay } from '../../src/engine/replay.ts';
import { numberedPuzzle } from '../../src/solver/puzzles/numbered.ts';
import { puzzleFrom } from '../../src/solver/puzzles/puzzle.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { stepOf } from '../support/data.ts';
import { file, png } from '../support/photo-files.ts';
import { WON_GAME } from '../support/won-game.ts';
import { expect } from './player.ts';

export const WIN = `${WON_GAME.link}&moves=${WON_GAME.moves.join('.')}`;

const puzzle = (number) => replay(puzzleFrom(numberedPuzzle(number))).value.position;

async function begin(player, link, moves) {
  await player.open(link);
  await expect(player.stat('moves')).toHaveText('0');
  await expect(player.stat('deal')).toHaveText(/\d+/.exec(link)[0]);
  await player.play(stepOf(link).position, moves);
}

async function giveUp(player) {
  await player.button('New game').click();
  await player.dialog.getByRole('button', { name: 'New game', exact: true }).click();
  await player.closed();
}

export async function reset(player, isFirstRelease) {
  await player.press('Statistics', 'Reset statistics', ...(isFirstRelease ? ['Reset'] : []));
  await expect(player.stat('played')).toHaveText('0');
  await player.close();
}

/** Leaves the lesson and a puzzle under way, a puzzle solved, and a challenge waiting. */
async function playSideGames(player) {
  await player.press('Learn to play');
  await player.play(stepOf('deal=2715').position, ['AC-f']);

  const position = puzzle(1);
  await player.open('puzzle=1');
  await player.page.getByText('Puzzle 1', { exact: true }).waitFor();
  await player.play(position, shorten(position, solve(position).line));
  await player.button('Next puzzle').click();
  await player.closed();
  const next = puzzle(2);
  await player.play(next, solve(next).line.slice(0, 1));
}

/** Leaves a record of each kind, a photo on the table, and a game under way in every slot. */
export async function playInOld(player, isFirstRelease) {
  const { page } = player;
  if (!isFirstRelease) await playSideGames(player);

  await begin(player, 'deal=7', ['s']);
  await giveUp(player);
  await reset(player, isFirstRelease);
  await player.open(`${WIN}&time=184`);
  await player.button('Play').click();
  await player.closed();
  await player.play(WON_GAME.start, WON_GAME.moves);
  await player.close();
  await begin(player, 'deal=1&scoring=vegas', ['AS-f']);
  await giveUp(player);
  await player.open(`${WIN.replace('draw=3', 'draw=3&scoring=vegas')}&time=99`);
  await player.close();

  await player.press('Themes');
  await player.dialog.locator('[type=file]').setInputFiles(file('photo', png(64, 48)));
  await expect(player.dialog.getByRole('radio', { name: /^Photo/ })).toBeChecked();
  await player.close();
  await player.set({ back: 'waves', leftHanded: true, draw: 3, showBank: true });

  await player.open('daily');
  await expect(player.stat('deal')).toHaveText(/^20\d{7}$/);
  for (let turn = 0; turn < 2; turn++) await page.locator('card-pile[pile="stock"]').click();
  await begin(player, 'deal=1&scoring=vegas', ['AS-f', 's', 'AH-f', 's']);
  await player.button('Undo').click();
  await expect(player.stat('moves')).toHaveText('3');
}
