/** Generates the Daily table. It is frozen once released, so a run must leave the file as it was. */
import { addDays, type LocalDate } from '../engine/dates.ts';
import { deal } from '../engine/deal.ts';
import { isWon } from '../engine/position.ts';
import { DEFAULT_RULES } from '../engine/rules.ts';
import { after } from '../solver/advice/short-lines.ts';
import { firstDealOf } from '../solver/deals/daily.ts';
import { solve } from '../solver/solve.ts';
import { writeGenerated } from './generated-file.ts';

const [FIRST_YEAR, LAST_YEAR] = [2026, 2060];
const undecided: number[] = [];

function isProvedWinnable(number: number): boolean {
  const position = deal(number, { ...DEFAULT_RULES, draw: 3 });
  const { verdict, line } = solve(position);
  if (verdict === 'unknown') undecided.push(number);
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

function digitsOf(year: number): string[] {
  const months = Array<string>(12).fill('');
  for (let date = `${year}-01-01`; date <= `${year}-12-31`; date = addDays(date, 1)) {
    months[Number(date.slice(5, 7)) - 1] += digitFor(date);
  }
  return months;
}

const table: Record<number, string[]> = {};
for (let year = FIRST_YEAR; year <= LAST_YEAR; year++) {
  table[year] = digitsOf(year);
  console.log(`${year} is proved.`);
}
await writeGenerated(
  new URL('../solver/deals/daily-digits.ts', import.meta.url),
  'generate:daily',
  `
  /** The last digit of each Daily deal's number: by year, a string for each month. */
  export const DAILY_DIGITS: Partial<Record<number, readonly string[]>> = ${JSON.stringify(table)};`,
);
console.log(`Undecided, and so passed over: ${undecided.join(', ') || 'none'}.`);
