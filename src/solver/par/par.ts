import type { Position } from '../../engine/position.ts';
import { shorten } from '../shorten.ts';
import { MAX_APP_STATES, solve } from '../solve.ts';
import type { Solved } from '../verdict.ts';

/** Par is the length of `line`. A position that is not `winnable` has none. */
export interface Par extends Solved {
  /** Whether it is proved that no shorter win exists. */
  readonly optimal: boolean;
}

/** The shortest win that a fixed budget of states finds, so the same on every device. */
export function findPar(position: Position): Par {
  const { verdict, line, states } = solve(position, { maxStates: MAX_APP_STATES });
  const shortest = verdict === 'winnable' ? shorten(position, line) : [];
  return { verdict, line: shortest, states, optimal: false };
}
