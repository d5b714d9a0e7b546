import { fail, succeed } from '../engine/problems.ts';
import { excerpt } from '../text/problems.ts';
import type { Input } from './report.ts';

/**
 * The numbers from 1 to `count` that a number or a range names. A range that runs past the last
 * gives those that exist, and then one refusal.
 */
export function numbersIn(text: string, count: number, refusal: string): Input<number>[] {
  const refused = (cause: string): Input<number>[] => [
    { name: excerpt(text), outcome: fail(cause) },
  ];
  const [, from, to = from] = /^#?(\d+)(?:[-–](\d+))?$/.exec(text.trim()) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (!(first >= 1 && first <= count)) return refused(refusal);
  if (last < first) return refused('A range runs from low to high.');
  const found = Array.from({ length: Math.min(last, count) - first + 1 }, (_, index) => ({
    name: String(first + index),
    outcome: succeed(first + index),
  }));
  return last > count ? [...found, ...refused(refusal)] : found;
}
