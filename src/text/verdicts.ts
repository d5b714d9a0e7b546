import { msg, str } from '@lit/localize';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import type { Review } from '../solver/advice/answers.ts';
import type { Verdict } from '../solver/verdict.ts';
import { describeMove } from './moves.ts';

export const describeVerdict = (verdict: Verdict | 'never-winnable'): string =>
  ({
    winnable: msg('This game can still be won.'),
    lost: msg('This game cannot be won from here.'),
    'never-winnable': msg('This deal could never be won, however it was played.'),
    unknown: msg('This one is too hard to call.'),
  })[verdict];

/** The losing move, whether it could have been foreseen, and a better one. */
export function describeLoss(
  position: Position,
  played: Move,
  { better, mistake }: Extract<Review, { kind: 'losing-move' }>,
): string {
  const [loser, winner] = [describeMove(position, played), describeMove(position, better)];
  return mistake
    ? msg(str`A mistake lost the game here: ${loser} Better: ${winner}`)
    : msg(str`Bad luck lost the game here: ${loser} Better: ${winner}`);
}
