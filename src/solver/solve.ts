import type { Position } from '../engine/position.ts';
import { Search } from './exact/search.ts';
import { realMoves } from './real-moves.ts';
import type { Budget, Solved } from './verdict.ts';

/** No search goes further, whatever its budget. This many fit a table of 128 MiB. */
const MAX_STATES = 12_000_000;

/**
 * Decides whether a player who knows every card can win from a position. The line that comes with
 * a win is legal but roundabout: `shorten` makes it fit to show.
 */
export function solve(position: Position, budget: Budget = {}): Solved {
  const maxStates = Math.min(budget.maxStates ?? MAX_STATES, MAX_STATES);
  const search = new Search(position, maxStates, budget.shouldStop);
  const verdict = search.run();
  return { verdict, line: realMoves(position, search.placements), states: search.states };
}
