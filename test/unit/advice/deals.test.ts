import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { deal, isDealNumber } from '../../../src/engine/deal.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { HINT_STATES } from '../../../src/solver/advice/budgets.ts';
import { dailyDeal } from '../../../src/solver/deals/daily.ts';
import { randomProvedDeal } from '../../../src/solver/deals/proved-deal.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { gradeDeal } from '../../../src/solver/difficulty.ts';
import { solve } from '../../../src/solver/solve.ts';
import { everyNth, RULE_SETS, wins } from './games.ts';

const GRADES = ['easy', 'medium', 'hard'];
const DRAW_3 = { ...DEFAULT_RULES, draw: 3 };

describe('the Daily deal', () => {
  const dates = [];
  for (let date = '2026-01-01'; date <= '2060-12-31'; date = addDays(date, 1)) dates.push(date);

  it('is frozen', () => {
    const checksum = createHash('sha256').update(dates.map(dailyDeal).join()).digest('hex');
    expect(checksum).toBe('7dd63565d6b4ec7264e7abc6be8863c7dc2c513f1dc6a71e07f9f6da11b4c6f2');
  });

  it('is the first winnable deal of its date', () => {
    for (const date of everyNth(dates, 211)) {
      const number = dailyDeal(date);
      const first = Number(`${date.replaceAll('-', '')}0`);
      expect(number - first).toBeOneOf([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
      const position = deal(number, DRAW_3);
      expect(wins(position, solve(position).line), date).toBe(true);
      for (let earlier = first; earlier < number; earlier++) {
        expect(solve(deal(earlier, DRAW_3)).verdict, date).toBe('lost');
      }
    }
  });

  it('ends in 0 outside the table', () => {
    expect(['2025-12-31', '2061-01-01'].map(dailyDeal)).toEqual([202512310, 206101010]);
  });
});

describe.each(RULE_SETS)('Draw $draw with passes $passes', (rules) => {
  it("has starter deals that a hint's budget proves", () => {
    const all = starterDeals(rules, 'any');
    expect(new Set(all)).toEqual(new Set(GRADES.flatMap((grade) => starterDeals(rules, grade))));
    for (const number of all) {
      const position = deal(number, rules);
      expect(wins(position, solve(position, { maxStates: HINT_STATES }).line)).toBe(true);
    }
  });

  it.each(GRADES)('has starter deals graded %s', (grade) => {
    const numbers = starterDeals(rules, grade);
    expect(numbers.length).toBeGreaterThanOrEqual(10);
    for (const number of everyNth(numbers, 6)) expect(gradeDeal(number, rules)).toBe(grade);
  });

  it('gets a random deal with its proof', () => {
    const proved = randomProvedDeal(rules, 'any', 7);
    expect(isDealNumber(proved.deal)).toBe(true);
    expect(wins(deal(proved.deal, rules), proved.plan)).toBe(true);
  });
});

it.each(GRADES)('a random deal is %s on request, and follows from its seed', (grade) => {
  const proved = randomProvedDeal(DRAW_3, grade, 1);
  expect([proved.grade, gradeDeal(proved.deal, DRAW_3)]).toEqual([grade, grade]);
  expect(randomProvedDeal(DRAW_3, grade, 1)).toEqual(proved);
  expect(randomProvedDeal(DRAW_3, grade, 2).deal).not.toBe(proved.deal);
});
