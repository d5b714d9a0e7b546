import { addDays } from '../../engine/dates.ts';
import { monthOf, monthProgress, type Month, type Run } from '../../records/daily.ts';

export type Metal = 'bronze' | 'silver' | 'gold';

/** How many days each of a month's trophies takes, and how many are won, late or not. */
export function goalsOf(
  days: readonly Run[],
  month: Month,
): { won: number; goals: [Metal, number][] } {
  const { won, of } = monthProgress(days, month);
  return {
    won,
    goals: [
      ['bronze', 10],
      ['silver', 20],
      ['gold', of],
    ],
  };
}

/** The best trophy of each month that has one, oldest first. */
export function trophiesOf(days: readonly Run[]): [Month, Metal][] {
  const months = new Set<Month>();
  for (const { from, to } of days) {
    let month = monthOf(from);
    for (; month <= monthOf(to); month = monthOf(addDays(`${month}-01`, 31))) months.add(month);
  }
  return [...months].sort().flatMap((month): [Month, Metal][] => {
    const { won, goals } = goalsOf(days, month);
    const best = goals.findLast(([, goal]) => won >= goal);
    return best ? [[month, best[0]]] : [];
  });
}
