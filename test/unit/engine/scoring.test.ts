import { describe, expect, it } from 'vitest';
import { advanceAll, firstStep } from '../../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { timeBonus } from '../../../src/engine/scoring.ts';
import { board, DEAL_1, MIXED } from '../../support/boards.ts';
import { rows, stepOf, unwrap } from '../../support/data.ts';
import { after } from './games.ts';

/** The points for the last of some moves, from a score that is far from the floor. */
function points(text, moves, rules) {
  const start = { ...firstStep(board(text, rules)), score: 1000 };
  const end = unwrap(advanceAll(start, moves.split('.')));
  return end.score - end.last.from.score;
}

const turns = (count) => Array(count).fill('s').join('.');

describe('the scoring table', () => {
  it('starts at 0, or at −52', () => {
    expect([after(MIXED, '').score, after(MIXED, '', { scoring: 'vegas' }).score]).toEqual([
      0, -52,
    ]);
  });

  it.each([
    ['waste to column', MIXED, '7H-1', 1, 5, 0],
    ['waste to foundation', MIXED, '3H-f.s.s.s.4H-f', 1, 10, 5],
    ['column to foundation', MIXED, '2H-5.2H-f', 1, 10, 5],
    ['a card turning over', MIXED, 'KH-6', 1, 5, 0],
    ['column to foundation, with a card turning over', MIXED, 'AC-f', 1, 15, 5],
    ['foundation to column', MIXED, '2H-5', 1, -15, -5],
    ['a recycle in Draw 1', DEAL_1, turns(25), 1, -100, 0],
    ['a recycle in Draw 3', DEAL_1, turns(9), 3, -20, 0],
    ['a second recycle', DEAL_1, turns(18), 3, -20, 0],
    ['a turn', DEAL_1, 's', 1, 0, 0],
    ['column to column', MIXED, '7H-1.7H-3', 1, 0, 0],
    ['an Ace between foundations', MIXED, 'AS-f4', 1, 0, 0],
  ])('scores %s', (_, text, moves, draw, standard, vegas) => {
    expect(points(text, moves, { draw })).toBe(standard);
    expect(points(text, moves, { draw, scoring: 'vegas' })).toBe(vegas);
  });

  it.each([
    [0, 0],
    [30, 0],
    [31, 22580],
    [600, 1166],
    [700_001, 0],
  ])('gives a win in %i seconds a bonus of %i', (seconds, bonus) => {
    expect(timeBonus(DEFAULT_RULES, seconds)).toBe(bonus);
    expect(timeBonus({ ...DEFAULT_RULES, scoring: 'vegas' }, seconds)).toBe(0);
  });

  it('scores every Vegas win 208', () => {
    const wins = rows('games')
      .slice(0, 12)
      .map(({ game }) => game.replace('standard', 'vegas'));
    expect(wins.map((game) => stepOf(game).score)).toEqual(Array(12).fill(208));
  });
});

describe('points cannot be farmed', () => {
  const rounds = (count, rules) =>
    after(MIXED, `AC-f.3H-f.KH-6${'.AC-f4.AC-f'.repeat(count)}`, rules).score;

  it('by shuttling an Ace', () => expect(rounds(9)).toBe(rounds(0)));

  it('by shuttling a King between empty columns', () => {
    const text = `Foundations: H-Q C-K D-K S-Q\nTalon: KS\nKH\n:\n:\n:\n:\n:\n:`;
    expect(after(text, 'KH-2.KH-3.KH-1').score).toBe(0);
  });

  it('by taking a card down and putting it back', () => {
    const scores = (rules) =>
      [0, 1, 2, 3, 4].map(
        (count) => after(MIXED, `AC-f.KH-6${'.2H-5.2H-f'.repeat(count)}`, rules).score,
      );
    expect(scores()).toEqual([20, 15, 10, 10, 10]);
    expect(scores({ scoring: 'vegas' })).toEqual([-47, -47, -47, -47, -47]);
  });
});
