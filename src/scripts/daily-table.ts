/**
 * Proves every digit of the Daily table, and adds the years that it lacks. A released digit never
 * changes, even if a better solver could decide a deal that was passed over.
 */
import { addDays, type LocalDate } from '../engine/dates.ts';
import { deal } from '../engine/deal.ts';
import { isWon } from '../engine/position.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { after } from '../solver/advice/short-lines.ts';
import { DAILY_DIGITS } from '../solver/deals/daily-digits.ts';
import { dailyDeal, firstDealOf } from '../solver/deals/daily.ts';
import { solve } from '../solver/solve.ts';
import { writeGenerated } from './generated-file.ts';

const [FIRST_YEAR, LAST_YEAR] = [2026, 2060];

function isProvedWinnable(number: number): boolean {
  const position = deal(number, { ...DEFAULT_RULES, draw: 3 });
  const { verdict, line } = solve(position);
  if (verdict === 'unknown') console.log(`Deal ${number} is undecided.`);
  if (verdict !== 'winnable') return false;
  if (!isWon(after(position, line))) throw new Error(`The proof of deal ${number} does not win.`);
  return true;
}

function digitFor(date: LocalDate): number {
  for (let digit = 0; digit <= 9; digit++) {
    if (isProvedWinnable(firstDealOf(date) + digit)) return digit;
  }
  throw new Error(`No deal of ${date} is winnable.`);
}

function* datesOf(year: number): Generator<LocalDate> {
  for (let date = `${year}-01-01`; date <= `${year}-12-31`; date = addDays(date, 1)) yield date;
}

function digitsOf(year: number): string[] {
  const months = Array<string>(12).fill('');
  for (const date of datesOf(year)) months[Number(date.slice(5, 7)) - 1] += digitFor(date);
  return months;
}

function proveAgain(year: number): void {
  for (const date of datesOf(year)) {
    if (!isProvedWinnable(dailyDeal(date))) throw new Error(`The deal of ${date} is not proved.`);
  }
}

const save = (table: typeof DAILY_DIGITS): Promise<void> =>
  writeGenerated(
    new URL('../solver/deals/daily-digits.ts', import.meta.url),
    'generate:daily',
    `
    /** The last digit of each Daily deal's number: by year, a string for each month. */
    export const DAILY_DIGITS: Partial<Record<number, readonly string[]>> = ${JSON.stringify(table)};`,
  );

const table = { ...DAILY_DIGITS };
for (let year = FIRST_YEAR; year <= LAST_YEAR; year++) {
  if (table[year]) proveAgain(year);
  else await save(Object.assign(table, { [year]: digitsOf(year) }));
  console.log(`${year} is proved.`);
}
