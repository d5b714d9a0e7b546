import type { Move } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { advance, movesTo, type Step } from '../../engine/record.ts';
import type { Hint, Plan } from './answers.ts';
import { ruleOfThumb } from './natural-lines.ts';
import { aimOf, reasonFor } from './reasons.ts';
import { winningLine } from './winning-line.ts';

/** How many moves back a plan is rebuilt from. It bounds the time spent on an undecided game. */
export const RECALLED_MOVES = 60;

/** It asks for the last hint's plan only where its own searches leave it in need of one. */
export function allSeeingHint(step: Step, lastPlan: () => Plan | undefined): Hint {
  const { position } = step;
  if (isWon(position)) return { reason: reasonFor(position), verdict: 'winnable' };
  const { verdict, line: win } = winningLine(step, lastPlan);
  const line = verdict === 'winnable' ? win : ruleOfThumb(position);
  const move = line.at(0);
  return {
    move,
    reason: reasonFor(position, move, aimOf(position, line)),
    verdict: move === undefined ? 'lost' : verdict,
    plan: verdict === 'winnable' ? [...movesTo(step), ...win] : undefined,
  };
}

/** The hint that knows every card. It hands on the plan that it was given, if it has no newer one. */
export function hint(step: Step, plan?: Plan): Hint {
  const given = allSeeingHint(step, () => plan);
  return { ...given, plan: given.plan ?? plan };
}

/**
 * The same hint, for a caller that keeps nothing but the game. In the rare position that needs the
 * last hint's plan, it works that hint out again.
 */
export function hintFromRecord(step: Step, reach = RECALLED_MOVES): Hint {
  const before = reach > 0 ? step.last?.from : undefined;
  return allSeeingHint(step, () => before && hintFromRecord(before, reach - 1).plan);
}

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
