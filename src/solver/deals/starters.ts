import type { Rules } from '../../engine/rules.ts';
import type { Difficulty } from '../advice/answers.ts';
import { STARTER_TABLE } from './starter-table.ts';

/** Deals proved winnable under these rules, for when the worker has none ready. */
export function starterDeals({ draw, passes }: Rules, difficulty: Difficulty): readonly number[] {
  const grades = STARTER_TABLE[draw][passes];
  return difficulty === 'any' ? Object.values(grades).flat() : grades[difficulty];
}
