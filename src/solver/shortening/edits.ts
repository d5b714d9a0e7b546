/** Small changes to a win. Each is only tried: the draft keeps it if it still wins, and is better. */
import { cardIn } from '../../engine/moves.ts';
import { cardOf, goesUp, stepToColumn, type CardStep } from '../card-step.ts';
import type { Draft } from './draft.ts';

/** The steps with one of them moved to just before another. */
const moved = (steps: readonly CardStep[], from: number, before: number): CardStep[] =>
  steps.toSpliced(from, 1).toSpliced(before > from ? before - 1 : before, 0, steps[from]);

/** A head that goes up and comes down may have to keep both steps, or neither. */
function dropStep(draft: Draft, at: number): boolean {
  const step = draft.steps[at];
  const rest = draft.steps.toSpliced(at, 1);
  if (draft.consider(rest)) return true;
  const takeBack = goesUp(step) ? rest.indexOf(stepToColumn(cardOf(step)), at) : -1;
  return takeBack >= 0 && draft.consider(rest.toSpliced(takeBack, 1));
}

/**
 * Leaves steps out: a take-back that serves nothing, a card that goes up only to come down, a stop
 * in a column on the way up. Working backwards removes a step before those that led up to it.
 */
function dropSteps(draft: Draft): boolean {
  let isBetter = false;
  for (let index = draft.chosen.length - 1; index >= 0; index--) {
    const at = draft.chosen.at(index);
    if (at !== undefined && dropStep(draft, at)) isBetter = true;
  }
  return isBetter;
}

/** Saves a hop: the run is laid later, or goes up sooner, or its parent waits. */
function dropHop(draft: Draft): boolean {
  const { steps } = draft;
  return draft.hops.some(({ move, before }) => {
    const isOfRun = (step: CardStep): boolean => cardOf(step) === cardIn(move);
    const laid = steps.findLastIndex((step, index) => index < before && isOfRun(step));
    const raised = steps.findIndex(
      (step, index) => index > before && isOfRun(step) && goesUp(step),
    );
    const trials = [moved(steps, raised, before), moved(steps, before, raised + 1)];
    if (laid >= 0) trials.push(moved(steps, laid, before), moved(steps, laid, before + 1));
    return trials.some((trial) => draft.consider(trial));
  });
}

export function tidy(draft: Draft): void {
  while (dropSteps(draft) || dropHop(draft));
}

/** Saves turns of the stock, by trying each talon card at every other moment. */
export function reschedule(draft: Draft): boolean {
  const { length } = draft.moves;
  for (const card of draft.cardMap.row) {
    const { steps, chosen } = draft;
    const from = steps.findIndex((step) => cardOf(step) === card);
    for (const before of chosen) {
      if (before === from || !draft.start.isInTalon(cardOf(steps[before]))) continue;
      draft.consider(moved(steps, from, before));
      if (before < from && goesUp(steps[from])) {
        draft.consider(steps.toSpliced(before, 0, stepToColumn(card)));
      }
    }
  }
  return draft.moves.length < length;
}
