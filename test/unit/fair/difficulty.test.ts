import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { easeOf, gradeDeal } from '../../../src/solver/difficulty.ts';
import { winsByPlanning } from '../../bench/planning-player.ts';
import { rows } from '../../support/data.ts';

describe.each([1, 3])('difficulty in Draw %i', (draw) => {
  const rules = { ...DEFAULT_RULES, draw };
  const dealsThatAre = (verdict, count) =>
    rows(`deals-draw${draw}`)
      .filter((row) => row.verdict === verdict)
      .slice(0, count)
      .map((row) => Number(row.deal));

  it('parts winnable deals into rough thirds', () => {
    const grades = dealsThatAre('winnable', 45).map((number) => gradeDeal(number, rules));
    for (const grade of ['easy', 'medium', 'hard']) {
      expect(grades.filter((given) => given === grade).length, grade).toBeGreaterThanOrEqual(8);
    }
  });

  it('comes from a player who never wins a lost deal', () => {
    for (const number of dealsThatAre('lost', 10)) expect(easeOf(number, rules)).toBeLessThan(1);
  });

  it('is felt by another player', () => {
    const wins = (grade) =>
      starterDeals(rules, grade).filter((number) => winsByPlanning(deal(number, rules))).length;
    expect(wins('easy')).toBeGreaterThan(wins('hard') + 4);
  });

  it('is the same for any scoring and foundations', () => {
    const others = { ...rules, scoring: 'vegas', foundations: 'fixed' };
    expect(easeOf(1, others)).toBe(easeOf(1, rules));
  });
});
