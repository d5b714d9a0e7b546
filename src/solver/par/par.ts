import { DECK } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { firstStep } from '../../engine/record.ts';
import { MAX_APP_STATES } from '../advice/budgets.ts';
import { knownWin } from '../advice/plan.ts';
import type { SearchState } from '../exact/search-state.ts';
import { shorten, placementsOf } from '../shorten.ts';
import { Draft } from '../shortening/draft.ts';
import { tidy } from '../shortening/edits.ts';
import { solve } from '../solve.ts';
import type { Budget, Solved } from '../verdict.ts';
import { BeamSearch, type Beam } from './beam-search.ts';
import { Path } from './path.ts';
import { WEIGHTS } from './weights.ts';

/** Par is the length of `line`. A position that is not `winnable` has none. */
export interface Par extends Solved {
  /** Whether it is proved that no shorter win exists. */
  readonly optimal: boolean;
}

const sameColumns = ({ lockCode }: SearchState): number => lockCode;
const sameTalon = ({ places }: SearchState): number => places;
export const sameCards = ({ lockCode, places }: SearchState): number =>
  Math.imul(lockCode, 0x85ebca6b) ^ places;

/** Each misses other wins, so several narrow beams find more than one wide one. */
const BEAMS: readonly Omit<Beam, 'weights'>[] = [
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
  const draft = new Draft(position, placementsOf(shorten(position, solved.line)));
  const start = Path.from(position, draft.cardMap);
  const weights = WEIGHTS[position.rules.draw];
  const movesUp = DECK.length - position.foundations.flat().length;
  let { states } = solved;
  let optimal = false;
  for (const beam of BEAMS) {
    const placements = draft.chosen.map((index) => draft.placements[index]);
    const known = { placements, cost: draft.moves.length - movesUp };
    const search = new BeamSearch(start, draft.cardMap, known, { weights, ...beam });
    const { win, isComplete } = search.run(budget.shouldStop);
    states += search.states;
    if (draft.consider(win.placements)) tidy(draft);
    // Written out, a win can take a hop more than it was costed at. It is then no proof.
    optimal = isComplete && draft.moves.length === movesUp + win.cost;
    if (isComplete) break;
  }
  return { verdict: 'winnable', line: draft.moves, states, optimal };
}
