import type { Move } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { advance, movesTo, type Step } from '../../engine/record.ts';
import { hint, hintFromRecord } from './hint.ts';

/** Plays hint after hint, until the win or no useful move. */
export function followHints(start: Step): { won: boolean; moves: readonly Move[] } {
  let step = start;
  for (let given = hintFromRecord(step); given.move !== undefined; given = hint(step, given.plan)) {
    const next = advance(step, given.move);
    if (!next) throw new Error(`The hint ${given.move} is not legal`);
    step = next;
  }
  return { won: isWon(step.position), moves: movesTo(step).slice(start.count) };
}
