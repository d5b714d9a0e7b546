import type { LocalDate } from '../../engine/dates.ts';
import { DAILY_DIGITS } from './daily-digits.ts';

/** The first of a date's ten deal numbers. */
export const firstDealOf = (date: LocalDate): number => Number(date.replaceAll('-', '')) * 10;

/** The number of a date's Daily deal. Outside the table it is not proved winnable. */
export function dailyDeal(date: LocalDate): number {
  const [year, month, day] = date.split('-').map(Number);
  return firstDealOf(date) + Number(DAILY_DIGITS[year]?.[month - 1][day - 1] ?? 0);
}
