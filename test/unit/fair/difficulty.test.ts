import { describe, expect, it } from 'vitest';
import { isWon } from '../../../src/engine/position.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { easeOf } from '../../../src/solver/difficulty.ts';
import { playAsBeginner } from '../../support/beginner.ts';
import { HASTY, PATIENT } from '../../../src/solver/fair/casual-player.ts';
import { playAsCasual } from '../../support/casual.ts';
import { rows } from '../../support/data.ts';
import { dealt } from '../advice/games.ts';

describe.each([
  [1, 0.8],
  [3, 0.6],
])('difficulty in Draw %i', (draw, target) => {
  const rules = { ...DEFAULT_RULES, draw };
  const shareWon = (play, grade, count) =>
    starterDeals(rules, grade)
      .slice(0, count)
      .filter((number) => isWon(play(dealt(number, rules), number).position)).length / count;

  it('gives Easy deals that a beginner wins, and Hard ones that a beginner loses', () => {
    expect(shareWon(playAsBeginner, 'easy', 20)).toBeGreaterThanOrEqual(target);
    expect(shareWon(playAsBeginner, 'hard', 10)).toBeLessThanOrEqual(0.1);
  });

  it('is felt by the casual player, in real moves', () => {
    expect(shareWon(playAsCasual, 'easy', 10)).toBeGreaterThan(shareWon(playAsCasual, 'hard', 10));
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
