import type { Layout } from '../exact/layout.ts';
import type { State } from '../exact/state.ts';
import type { Step } from '../step.ts';
import { Rehearsal } from './rehearsal.ts';

function winWith(steps: readonly Step[], start: State, layout: Layout): Rehearsal | undefined {
  const rehearsal = new Rehearsal(start, layout);
  const isLegal = steps.every((step) => rehearsal.play(step));
  return isLegal && rehearsal.state.isAsGoodAsWon ? rehearsal : undefined;
}

/**
 * Leaves out every step that the win is better without: a take-back that serves nothing, a card
 * that goes up only to come down, a stop in a column on the way up.
 */
export function trim(steps: readonly Step[], start: State, layout: Layout): Step[] {
  let best = winWith(steps, start, layout);
  if (!best) throw new Error('Only a line that wins can be shortened.');
  for (let isTrimmed = false; !isTrimmed;) {
    isTrimmed = true;
    // Working backwards removes a step before those that only led up to it.
    for (let index = best.chosen.length - 1; index >= 0; index--) {
      const trial = winWith(best.steps.toSpliced(best.chosen[index], 1), start, layout);
      if (!trial || !isBetter(trial, best)) continue;
      best = trial;
      index = Math.min(index, best.chosen.length);
      isTrimmed = false;
    }
  }
  return best.steps;
}

/** At the same length, it is better to leave a card until it is safe: that can save a hop. */
const isBetter = (trial: Rehearsal, best: Rehearsal): boolean =>
  (trial.length - best.length || trial.chosen.length - best.chosen.length) < 0;
