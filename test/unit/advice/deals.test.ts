import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { deal, isDealNumber } from '../../../src/engine/deal.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { HINT_STATES } from '../../../src/solver/advice/budgets.ts';
import { dailyDeal, dateOfDaily } from '../../../src/solver/deals/daily.ts';
import { gradesOffered } from '../../../src/solver/deals/order.ts';
import { pickDeal } from '../../../src/solver/deals/pick.ts';
import { starterDeal, starterDeals } from '../../../src/solver/deals/starters.ts';
import { gradeDeal } from '../../../src/solver/difficulty.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { solve } from '../../../src/solver/solve.ts';
import { dealt, everyNth, RULE_SETS, wins } from './games.ts';

const DRAW_3 = { ...DEFAULT_RULES, draw: 3 };

describe('the Daily deal', () => {
  const dates = [];
  for (let date = '2026-01-01'; date <= '2060-12-31'; date = addDays(date, 1)) dates.push(date);

  it('is frozen', () => {
    const checksum = createHash('sha256').update(dates.map(dailyDeal).join()).digest('hex');
    expect(checksum).toBe('7dd63565d6b4ec7264e7abc6be8863c7dc2c513f1dc6a71e07f9f6da11b4c6f2');
  });

  function expectFirstWinnable(date) {
    const number = dailyDeal(date);
    const first = Number(`${date.replaceAll('-', '')}0`);
    expect(number - first).toBeOneOf([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const position = deal(number, DRAW_3);
    expect(wins(position, solve(position).line), date).toBe(true);
    for (let earlier = first; earlier < number; earlier++) {
      expect(solve(deal(earlier, DRAW_3)).verdict, date).toBe('lost');
    }
  }

  it('is the first winnable deal of its date', () => {
    for (const date of everyNth(dates, 211)) expectFirstWinnable(date);
  });

  it('is the first winnable deal of a date outside the table too', () => {
    const outside = ['2025-12-01', '2061-01-01'].flatMap((first) =>
      Array.from({ length: 20 }, (_, days) => addDays(first, days)),
    );
    for (const date of outside) expectFirstWinnable(date);
    expect(outside.map((date) => dailyDeal(date) % 10).join('')).toBe(
      '1000000000110000020300110000210000000000',
    );
  });

  it('is known by its number, up to a date', () => {
    const number = dailyDeal('2026-04-19');
    expect(dateOfDaily(number, '2026-04-19')).toBe('2026-04-19');
    expect(dateOfDaily(number, '2026-04-18')).toBeUndefined();
    expect(dateOfDaily(dailyDeal('2025-12-31'), '2026-04-19')).toBe('2025-12-31');
    for (const other of [number + 1, 202602300, 7211, dailyDeal('1543-02-03')]) {
      expect(dateOfDaily(other, '2060-01-01'), `deal ${other}`).toBeUndefined();
    }
  });
});

const order = (changes) => ({
  rules: DRAW_3,
  fair: true,
  difficulty: 'any',
  seed: 1,
  exclude: [],
  ...changes,
});

// `SOLVER_TESTS=long` checks every starter deal.
const STARTERS_APART = process.env.SOLVER_TESTS === 'long' ? 1 : 36;

describe.each(RULE_SETS)('Draw $draw with passes $passes', (rules) => {
  it.each(gradesOffered(rules))('has fair starter deals graded %s', (grade) => {
    const numbers = starterDeals(rules, grade);
    expect(new Set(numbers).size).toBeGreaterThanOrEqual(30);
    for (const number of everyNth(numbers, STARTERS_APART)) {
      const position = deal(number, rules);
      expect(gradeDeal(number, rules)).toBe(grade);
      expect(wins(position, solve(position, { maxStates: HINT_STATES }).line)).toBe(true);
      expect(playFairly(dealt(number, rules)).won, `deal ${number}`).toBe(true);
    }
  });

  it('ships no deal that cannot be won', () => {
    for (const number of starterDeals(rules, 'any')) {
      const position = deal(number, rules);
      expect(wins(position, solve(position).line), `deal ${number}`).toBe(true);
    }
  });

  it('hands out each starter deal once, and then none', () => {
    const exclude = [];
    for (let next; (next = starterDeal(order({ rules, exclude, seed: 7 * exclude.length })));) {
      exclude.push(next.deal);
    }
    expect(exclude.toSorted()).toEqual(starterDeals(rules, 'any').toSorted());
  });

  it('gets a random fair deal with a win, fair under any scoring and foundations', () => {
    const proved = pickDeal(order({ rules }));
    expect(isDealNumber(proved.deal)).toBe(true);
    expect(wins(deal(proved.deal, rules), proved.plan)).toBe(true);
    const others = { ...rules, scoring: 'vegas', foundations: 'fixed' };
    expect(playFairly(dealt(proved.deal, others))).toMatchObject({ won: true, score: 208 });
  });
});

it.each(gradesOffered(DRAW_3))(
  'a random deal is %s on request, and follows from its seed',
  (grade) => {
    const pick = (changes) => pickDeal(order({ fair: false, difficulty: grade, ...changes }));
    const proved = pick();
    expect([proved.grade, gradeDeal(proved.deal, DRAW_3)]).toEqual([grade, grade]);
    expect(pick()).toEqual(proved);
    expect(pick({ seed: 2 }).deal).not.toBe(proved.deal);
    expect(pick({ exclude: [proved.deal] }).deal).not.toBe(proved.deal);
  },
);

it('takes a grade that the rules do not offer as Hard', () => {
  const wanted = order({ rules: { ...DRAW_3, passes: 3 }, fair: false, difficulty: 'medium' });
  expect([starterDeal(wanted).grade, pickDeal(wanted).grade]).toEqual(['hard', 'hard']);
});
