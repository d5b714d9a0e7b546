import { isLocalDate, type LocalDate } from '../../engine/dates.ts';
import { deal } from '../../engine/deal.ts';
import { DEFAULT_RULES } from '../../engine/rules.ts';
import { solve } from '../solve.ts';
import { DAILY_DIGITS } from './daily-digits.ts';

/** For each deal tried outside the table. It is small because the page waits for the answer. */
const DAILY_STATES = 100_000;

/** Without this, an ordinary number such as 7211 would be the Daily of 21 July in the year 0. */
const FIRST_KNOWN_DATE: LocalDate = '2000-01-01';

const found = new Map<LocalDate, number>();

/** The first of a date's ten deal numbers. */
export const firstDealOf = (date: LocalDate): number => Number(date.replaceAll('-', '')) * 10;

/** A win in Draw 3 is a win in Draw 1 too. */
const isProved = (number: number): boolean =>
  solve(deal(number, { ...DEFAULT_RULES, draw: 3 }), { maxStates: DAILY_STATES }).verdict ===
  'winnable';

/** The number of a date's Daily deal: its first that is proved winnable, in the table or here. */
export function dailyDeal(date: LocalDate): number {
  const [year, month, day] = date.split('-').map(Number);
  const digit = DAILY_DIGITS[year]?.[month - 1][day - 1];
  if (digit !== undefined) return firstDealOf(date) + Number(digit);
  let number = found.get(date);
  if (number === undefined) {
    for (number = firstDealOf(date); !isProved(number);) number++;
    found.set(date, number);
  }
  return number;
}

/** The date whose Daily deal has this number, if there is one up to the `latest`. */
export function dateOfDaily(number: number, latest: LocalDate): LocalDate | undefined {
  const date = String(number).replace(/^(\d{4})(\d\d)(\d\d)\d$/, '$1-$2-$3');
  const isInRange = isLocalDate(date) && date >= FIRST_KNOWN_DATE && date <= latest;
  return isInRange && dailyDeal(date) === number ? date : undefined;
}
