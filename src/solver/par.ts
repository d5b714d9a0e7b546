import type { Position } from '../engine/position.ts';
import { firstStep } from '../engine/record.ts';
import { MAX_APP_STATES } from './advice/budgets.ts';
import { knownWin } from './advice/plan.ts';
import { shortDraft } from './shorten.ts';
import { sameCards, sameColumns, sameTalon, type Beam } from './shortening/beam-search.ts';
import { tidy } from './shortening/edits.ts';
import { solve } from './solve.ts';
import type { Budget, Solved } from './verdict.ts';

/** Par is the length of `line`. A position that is not `winnable` has none. */
export interface Par extends Solved {
  /** Whether it is proved that no shorter win exists. */
  readonly optimal: boolean;
}

/** Each misses other wins, so several narrow beams find more than one wide one. */
const BEAMS: readonly Beam[] = [
  { width: 200, likeness: sameCards, mostAlike: 2 },
  { width: 2500, likeness: sameColumns, mostAlike: 25 },
  { width: 2000, likeness: sameTalon, mostAlike: 20 },
  { width: 8000, likeness: sameCards, mostAlike: 3 },
];

/**
 * The shortest win that a fixed amount of search finds, so the same on every device. `maxStates`
 * limits the search for a first win. Once `shouldStop` says so, the best win so far is the answer.
 */
export function findPar(position: Position, budget: Budget = { maxStates: MAX_APP_STATES }): Par {
  const shipped = knownWin(firstStep(position), undefined);
  const solved: Solved = shipped
    ? { verdict: 'winnable', line: shipped, states: 0 }
    : solve(position, budget);
  if (solved.verdict !== 'winnable') return { ...solved, optimal: false };
  const draft = shortDraft(position, solved.line);
  let { states } = solved;
  let fewest: number | undefined;
  for (const beam of BEAMS) {
    const searched = draft.search(beam, budget.shouldStop);
    tidy(draft);
    states += searched.states;
    fewest = searched.fewest;
    if (fewest !== undefined) break;
  }
  // Written out, a win can take a hop more than it was costed at. It is then no proof.
  return { verdict: 'winnable', line: draft.moves, states, optimal: draft.moves.length === fewest };
}
