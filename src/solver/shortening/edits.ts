/** Small changes to a win. Each is only tried: the draft keeps it if it still wins, and is better. */
import { cardIn } from '../../engine/moves.ts';
import { cardOf, goesUp, laying, type Placement } from '../placement.ts';
import type { Draft } from './draft.ts';

/** The placements with one of them moved to just before another. */
const moved = (placements: readonly Placement[], from: number, before: number): Placement[] =>
  placements.toSpliced(from, 1).toSpliced(before > from ? before - 1 : before, 0, placements[from]);

/** A head that goes up and comes down may have to keep both placements, or neither. */
function dropPlacement(draft: Draft, at: number): boolean {
  const placement = draft.placements[at];
  const rest = draft.placements.toSpliced(at, 1);
  if (draft.consider(rest)) return true;
  const takeBack = goesUp(placement) ? rest.indexOf(laying(cardOf(placement)), at) : -1;
  return takeBack >= 0 && draft.consider(rest.toSpliced(takeBack, 1));
}

/**
 * Leaves placements out: a take-back that serves nothing, a card that goes up only to come down, a
 * stop in a column on the way up. Working backwards removes a placement before those that led up to
 * it.
 */
function dropPlacements(draft: Draft): boolean {
  let isBetter = false;
  for (let index = draft.chosen.length - 1; index >= 0; index--) {
    const at = draft.chosen.at(index);
    if (at !== undefined && dropPlacement(draft, at)) isBetter = true;
  }
  return isBetter;
}

/** Saves a hop: the run is laid later, or goes up sooner, or its parent waits. */
function dropHop(draft: Draft): boolean {
  const { placements } = draft;
  return draft.hops.some(({ move, before }) => {
    const isOfRun = (placement: Placement): boolean => cardOf(placement) === cardIn(move);
    const laid = placements.findLastIndex(
      (placement, index) => index < before && isOfRun(placement),
    );
    const raised = placements.findIndex(
      (placement, index) => index > before && isOfRun(placement) && goesUp(placement),
    );
    const trials = [moved(placements, raised, before), moved(placements, before, raised + 1)];
    if (laid >= 0)
      trials.push(moved(placements, laid, before), moved(placements, laid, before + 1));
    return trials.some((trial) => draft.consider(trial));
  });
}

export function tidy(draft: Draft): void {
  while (dropPlacements(draft) || dropHop(draft));
}

/** Saves turns of the stock, by trying each talon card at every other moment. */
export function reschedule(draft: Draft): boolean {
  const { length } = draft.moves;
  for (const card of draft.cardMap.row) {
    const { placements, chosen } = draft;
    const from = placements.findIndex((placement) => cardOf(placement) === card);
    for (const before of chosen) {
      if (before === from || !draft.start.isInTalon(cardOf(placements[before]))) continue;
      draft.consider(moved(placements, from, before));
      if (before < from && goesUp(placements[from])) {
        draft.consider(placements.toSpliced(before, 0, laying(card)));
      }
    }
  }
  return draft.moves.length < length;
}
