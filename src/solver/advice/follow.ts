import type { Move } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { advance, movesTo, type Step } from '../../engine/record.ts';
import { hint, hintFromRecord, hintWithoutPeeking } from './hint.ts';

/** Plays hint after hint, until the win or no useful move. */
export function followHints(start: Step, fair: boolean): { won: boolean; moves: Move[] } {
  let step = start;
  let given = fair ? hintWithoutPeeking(step) : hintFromRecord(step);
  while (given.move !== undefined) {
    const next = advance(step, given.move);
    if (!next) throw new Error(`The hint ${given.move} is not legal`);
    step = next;
    given = (fair ? hintWithoutPeeking : hint)(step, given.plan);
  }
  return { won: isWon(step.position), moves: movesTo(step).slice(start.count) };
}
