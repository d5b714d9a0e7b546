import { makeBoard } from '../../engine/board-writer.ts';
import { play, type MoveEffect, type Played } from '../../engine/moves.ts';
import { isColumn, isFoundation, type Position } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import type { Line } from './short-lines.ts';

/**
 * Turning up a card and playing one from the waste can never be undone by other moves. They cut a
 * game into stretches, and play can circle only within one.
 */
export const endsStretch = (effect: MoveEffect): boolean =>
  effect.kind === 'card' && (effect.from === 'waste' || effect.revealed !== undefined);

export const isTakeBack = (effect: MoveEffect): boolean =>
  effect.kind === 'card' && isFoundation(effect.from) && isColumn(effect.to);

/** The same for two positions that offer the same moves for ever. */
export const positionKey = (position: Position): string =>
  `${makeBoard(position)} ${position.rules.passes === 'unlimited' ? '' : position.recycles}`;

/** A line's moves as they are played, up to and with the one that ends the stretch. */
export function stretchAhead(start: Position, line: Line): Played[] {
  const stretch: Played[] = [];
  for (const move of line) {
    const played = play(stretch.at(-1)?.position ?? start, move);
    if (played) stretch.push(played);
    if (!played || endsStretch(played.effect)) break;
  }
  return stretch;
}

/** The positions of the stretch that a game is in, latest first. */
export function stretchBehind(step: Step): Position[] {
  const positions = [step.position];
  for (let { last } = step; last && !endsStretch(last.effect); { last } = last.from) {
    positions.push(last.from.position);
  }
  return positions;
}

/** Whether a line takes a card off a foundation before it ends the stretch. */
export const takesBackSoon = (start: Position, line: Line): boolean =>
  stretchAhead(start, line).some(({ effect }) => isTakeBack(effect));
