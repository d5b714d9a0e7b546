import type { Placed } from './log.ts';

export const MEASURES = ['score', 'seconds', 'moves'] as const;
export type Measure = (typeof MEASURES)[number];

/** The best of each measure, which need not come from one game. */
export type Bests = Readonly<Record<Measure, number>>;

/** Below zero where `a` is the better. */
export const compareBy = (measure: Measure, a: Bests, b: Bests): number =>
  measure === 'score' ? b.score - a.score : a[measure] - b[measure];

/** Only a win that is no Replay can set a record. */
export function bestsAfter(bests: Bests | undefined, result: Placed): Bests | undefined {
  if (result.kind !== 'win' || result.replay) return bests;
  const { score, seconds, moves } = bests ?? result;
  return {
    score: Math.max(score, result.score),
    seconds: Math.min(seconds, result.seconds),
    moves: Math.min(moves, result.moves),
  };
}
