import type { LocalDate } from '../engine/dates.ts';
import { compareBy, type Measure } from './bests.ts';
import type { Placed } from './log.ts';
import { isUnaided } from './result.ts';

export interface Ranking {
  readonly by: Measure;
  readonly period: 'all' | 'month' | 'today';
  readonly unaidedOnly: boolean;
}

/**
 * The wins, best first, then the Replays, which take no place. Time breaks a tie, so Vegas wins,
 * which all score the same, rank by it. After that the earlier win leads.
 */
export function scoreboard(
  results: readonly Placed[],
  { by, period, unaidedOnly }: Ranking,
  today: LocalDate,
): Placed[] {
  const prefix = { all: '', month: today.slice(0, 7), today }[period];
  return results
    .filter((result) => result.kind === 'win' && result.date.startsWith(prefix))
    .filter((win) => !unaidedOnly || isUnaided(win))
    .sort(
      (a, b) =>
        Number(a.replay) - Number(b.replay) || compareBy(by, a, b) || compareBy('seconds', a, b),
    );
}
