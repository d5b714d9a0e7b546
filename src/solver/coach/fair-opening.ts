import { type Move } from '../../engine/moves.ts';
import { advance, type Step } from '../../engine/record.ts';
import type { Line } from '../advice/short-lines.ts';
import { endsStretch } from '../advice/stretches.ts';
import { hintWithoutPeeking } from '../fair/hint.ts';
import { showsCard } from './evidence.ts';

/** Whether two moves differ at most in which of two like places they choose. */
export const isSameMove = (move: Move, other: Move | undefined): boolean =>
  move.replace(/\d$/, '') === other?.replace(/\d$/, '');

/** The fair hints from a step, up to the first that shows a card or cannot be taken back. */
export function fairOpening(start: Step): Line {
  const line: Move[] = [];
  for (let step: Step | undefined = start; step;) {
    const { move } = hintWithoutPeeking(step);
    const next: Step | undefined = move === undefined ? undefined : advance(step, move);
    if (!next?.last) break;
    line.push(next.last.move);
    const isLast: boolean =
      endsStretch(next.last.effect) || showsCard(step.position, next.last.effect);
    step = isLast ? undefined : next;
  }
  return line;
}
