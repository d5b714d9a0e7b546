// The rows of Games: what each feature offers, and a way back to every game that was left.
import { msg } from '@lit/localize';
import type { GameRow } from '../../app/game-row.ts';
import { keptGames, type State } from '../../app/state.ts';
import type { Offered } from '../../app/view.ts';
import { hasEnded, isUnderWay, type Game } from '../../engine/game.ts';
import { isPractice, slotOf } from '../../engine/kinds.ts';
import { countMoves, drawName } from '../../text/records.ts';

export interface Row extends GameRow {
  readonly isUnderWay: boolean;
}

/** A game with no move yet is worth going back to only if the player chose it, and just left it. */
const wasLeft = (state: State, game: Game): boolean =>
  slotOf(game) !== state.slot &&
  (isUnderWay(game) || (slotOf(game) === state.previousSlot && !game.dealt && !hasEnded(game)));

function wayBack(game: Game, nameGame: Offered['nameGame']): GameRow {
  const slot = slotOf(game);
  const { position, count } = game.step;
  const label = (): string =>
    nameGame(game) ?? (isPractice(game) ? msg('Your practice game') : msg('Your other game'));
  return {
    action: { label, run: ({ controller }) => controller.send({ type: 'switch', slot }) },
    picture: position.rules.draw === 1 ? 'draw-one' : 'draw-three',
    note: () => `${drawName(position.rules.draw)} · ${countMoves(count)}`,
    slot,
  };
}

export function rowsOf(
  state: State,
  offered: readonly GameRow[],
  nameGame: Offered['nameGame'],
): Row[] {
  const left = keptGames(state).filter(
    (game) => wasLeft(state, game) && !offered.some(({ slot }) => slot === slotOf(game)),
  );
  return [...offered, ...left.map((game) => wayBack(game, nameGame))].map((row) => {
    const game = row.slot && state.games[row.slot];
    return { ...row, isUnderWay: !!game && isUnderWay(game) };
  });
}
