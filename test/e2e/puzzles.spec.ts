import { play } from '../../src/engine/moves.ts';
import { isAllFaceUp } from '../../src/engine/position.ts';
import { replay } from '../../src/engine/replay.ts';
import { fittingMoves } from '../../tools/generate/puzzles/proofs.ts';
import { numberedPuzzle, PUZZLE_IDEAS } from '../../src/solver/puzzles/numbered.ts';
import { puzzleFrom } from '../../src/solver/puzzles/puzzle.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { expectNoViolation } from '../support/axe.ts';
import { expect, test } from './fixtures.ts';

/** The moves that `next` chooses, until a position is reached. */
function lineTo(isReached, position, next) {
  const line = [];
  while (!isReached(position)) {
    line.push(next(position, line.length));
    position = play(position, line.at(-1)).position;
  }
  return line;
}

test('a puzzle opens by its link, forgives a wrong move, and stays solved', async ({ table }) => {
  const number = PUZZLE_IDEAS.indexOf('hold') + 1;
  const start = replay(puzzleFrom(numberedPuzzle(number))).value.position;
  await table.open(`puzzle=${number}`);
  await expect(table.notice).toContainText('A card that fits may have to wait.');
  await table.shows(start);

  const isLost = (position) => solve(position).verdict === 'lost';
  const wrong = lineTo(isLost, start, (position) => fittingMoves(position)[0]);
  const before = await table.rush(start, wrong.slice(0, -1));
  await table.rush(before, wrong.slice(-1));
  await table.notice.getByRole('button', { name: 'Back to my mistake' }).click();
  await table.shows(before);

  const win = shorten(before, solve(before).line);
  await table.rush(
    before,
    lineTo(isAllFaceUp, before, (_, index) => win[index]),
  );
  await table.page.getByRole('button', { name: 'Finish it' }).click();
  await table.choice('Next puzzle').click();
  await expect(table.page.locator('game-figures')).toContainText(`Puzzle ${number + 1}`);

  await table.sheetClosed();
  await table.reload();
  await table.menu('Puzzles');
  await table.dialog.locator('summary', { hasText: 'Hold it back' }).click();
  await expect(table.choice(`Puzzle ${number}, solved`)).toBeVisible();
  await expectNoViolation(table.page, 'the puzzles');
  await table.choice('Play puzzle 1').click();
  await table.shows(replay(puzzleFrom(numberedPuzzle(1))).value.position);
});
