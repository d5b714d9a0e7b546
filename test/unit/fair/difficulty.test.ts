import { describe, expect, it } from 'vitest';
import { GRADES } from '../../../src/engine/game.ts';
import { isWon } from '../../../src/engine/position.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { easeOf, gradeDeal, isEasy } from '../../../src/solver/difficulty.ts';
import { playAsBeginner } from '../../support/beginner.ts';
import { HASTY, PATIENT } from '../../../src/solver/fair/casual-player.ts';
import { rows } from '../../support/data.ts';
import { mean } from '../../support/statistics.ts';
import { dealt } from '../advice/games.ts';

describe.each([
  [1, 0.8],
  [3, 0.6],
])('difficulty in Draw %i', (draw, target) => {
  const rules = { ...DEFAULT_RULES, draw };
  const winnable = rows(`deals-draw${draw}`)
    .filter((row) => row.verdict === 'winnable')
    .map((row) => Number(row.deal));

  // The beginner takes no part in grading, and the deals are graded here, not read from a table.
  it('gives Easy deals that a beginner wins, Hard ones that a beginner loses, and Medium between', () => {
    const sample = winnable.filter((number, index) => index < 100 || isEasy(number, rules));
    const graded = sample.map((number) => ({
      grade: gradeDeal(number, rules),
      won: isWon(playAsBeginner(dealt(number, rules), number).position),
    }));
    const [easy, medium, hard] = GRADES.map((wanted) =>
      mean(graded.filter(({ grade }) => grade === wanted).map(({ won }) => Number(won))),
    );
    expect(easy).toBeGreaterThanOrEqual(target);
    expect(medium).toBeLessThan(easy);
    expect(medium).toBeGreaterThan(hard);
    expect(hard).toBeLessThanOrEqual(0.1);
  });

  it('comes from players who never win a lost deal', () => {
    const lost = rows(`deals-draw${draw}`).filter((row) => row.verdict === 'lost');
    for (const { deal } of lost.slice(0, 10)) {
      for (const habits of [HASTY, PATIENT]) {
        expect(easeOf(Number(deal), rules, habits, 20)).toBeLessThan(1);
      }
    }
  });
});
