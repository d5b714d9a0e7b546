/**
 * Proves every digit of the Daily table, and adds the years that it lacks. A released digit never
 * changes, even if a better solver could decide a deal that was passed over. Then it writes down a
 * win for each Daily that is too hard for a hint's own search.
 */
import { addDays, type LocalDate } from '../../src/engine/dates.ts';
import { deal } from '../../src/engine/deal.ts';
import { isWon, type Position } from '../../src/engine/position.ts';
import { DEFAULT_RULES, RULE_VALUES } from '../../src/engine/rules.ts';
import { HINT_STATES } from '../../src/solver/advice/budgets.ts';
import { after } from '../../src/solver/advice/short-lines.ts';
import { DAILY_DIGITS } from '../../src/solver/deals/daily-digits.ts';
import { dailyDeal, firstDealOf } from '../../src/solver/deals/daily.ts';
import { packMoves } from '../../src/solver/packed-moves.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import type { Solved } from '../../src/solver/verdict.ts';
import { writeGenerated } from '../generated-file.ts';

const [FIRST_YEAR, LAST_YEAR] = [2026, 2060];

function proofOf(number: number, draw: 1 | 3): Solved & { position: Position } {
  const position = deal(number, { ...DEFAULT_RULES, draw });
  const solved = solve(position);
  if (solved.verdict === 'unknown') console.log(`Deal ${number} is undecided.`);
  if (solved.verdict === 'winnable' && !isWon(after(position, solved.line))) {
    throw new Error(`The proof of deal ${number} does not win.`);
  }
  return { ...solved, position };
}

function digitFor(date: LocalDate): number {
  for (let digit = 0; digit <= 9; digit++) {
    if (proofOf(firstDealOf(date) + digit, 3).verdict === 'winnable') return digit;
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

const hardWins: Record<1 | 3, Record<number, string>> = { 1: {}, 3: {} };

function proveInBothDraws(number: number): void {
  for (const draw of RULE_VALUES.draw) {
    const { position, line, states } = proofOf(number, draw);
    if (line.length === 0) throw new Error(`Deal ${number} is not proved in Draw ${draw}.`);
    if (states > HINT_STATES) hardWins[draw][number] = packMoves(position, shorten(position, line));
  }
}

const save = (table: typeof DAILY_DIGITS): Promise<void> =>
  writeGenerated(
    new URL('../../src/solver/deals/daily-digits.ts', import.meta.url),
    'daily',
    `
    /** The last digit of each Daily deal's number: by year, a string for each month. */
    export const DAILY_DIGITS: Partial<Record<number, readonly string[]>> = ${JSON.stringify(table)};`,
  );

for (let year = FIRST_YEAR; year <= LAST_YEAR; year++) {
  if (!DAILY_DIGITS[year]) await save(Object.assign(DAILY_DIGITS, { [year]: digitsOf(year) }));
  for (const date of datesOf(year)) proveInBothDraws(dailyDeal(date));
  console.log(`${year} is proved.`);
}

await writeGenerated(
  new URL('../../src/solver/deals/daily-wins.ts', import.meta.url),
  'daily',
  `
  /** Packed moves that win each Daily which a hint's budget does not: by draw, then by deal. */
  export const DAILY_WINS: Record<1 | 3, Record<number, string>> = ${JSON.stringify(hardWins)};`,
);
