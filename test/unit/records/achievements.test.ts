import { describe, expect, test } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { ACHIEVEMENT_IDS, earnedBy, medalsOf } from '../../../src/records/achievements.ts';
import { toLog } from '../../../src/records/log.ts';
import { summarise } from '../../../src/records/summary.ts';
import { dailyWin, loss, reset, times, vegas, win } from './samples.ts';

const achieved = (entries) => summarise(toLog(entries)).achieved;
const wins = (count, facts = {}) => times(count, () => win(facts));
const days = (count, from = '2027-01-01') => times(count, (day) => dailyWin(addDays(from, day)));
const casino = (draw, passes) => win({ rules: { scoring: 'vegas', draw, passes } });

/** For each achievement, games that just earn it and games that just miss it. */
const CASES = {
  'first-win': [wins(1), [loss()]],
  'wins-10': [wins(10), wins(9)],
  'wins-100': [wins(100), wins(99)],
  'wins-1000': [wins(1000), wins(999)],
  'streak-3': [wins(3), [...wins(2), loss(), ...wins(2)]],
  'streak-10': [wins(10), [...wins(9), loss(), win()]],
  'first-daily': [days(1), [loss({ daily: '2027-01-01' }), win()]],
  'daily-week': [days(7), [...days(6), ...days(6, '2027-01-08')]],
  'daily-month': [days(30), [...days(29), dailyWin('2027-01-30', { date: '2027-02-01' })]],
  trophy: [days(28, '2027-02-01'), days(57, '2027-01-02')],
  'draw-three': [wins(1, { rules: { draw: 3 } }), wins(1)],
  'draw-three-25': [wins(25, { rules: { draw: 3 } }), wins(24, { rules: { draw: 3 } })],
  unaided: [wins(1, { aids: [] }), wins(1, { aids: ['verdict'] })],
  'unaided-25': [wins(25, { aids: [] }), [...wins(24, { aids: [] }), win()]],
  'no-recycle': [wins(1, { recycles: 0 }), [win({ recycles: 1 }), loss({ recycles: 0 })]],
  quick: [[win({ seconds: 179 })], [win({ seconds: 180 }), win({ seconds: 9, aids: ['restart'] })]],
  'few-moves': [wins(1, { moves: 120 }), wins(1, { moves: 121 })],
  'high-score': [wins(1, { score: 5000 }), wins(1, { score: 4999 })],
  'vegas-profit': [[vegas('loss', 3)], [vegas('loss', -2), win()]],
  casino: [[casino(3, 3)], [casino(1, 3), casino(3, 'unlimited'), win({ rules: { passes: 1 } })]],
  comeback: [[loss({ deal: 9e8 }), win({ deal: 9e8 })], wins(2, { deal: 9e8 })],
  challenge: [wins(1, { challenge: { score: 1, moves: 99 } }), wins(1)],
};

describe('achievements', () => {
  test.each(ACHIEVEMENT_IDS)('%s is earned, and not a game sooner', (id) => {
    const [enough, tooLittle] = CASES[id];
    expect(achieved(enough)[id].earnedOn).toBe(enough.at(-1).date);
    expect(achieved(tooLittle)[id]?.earnedOn).toBeUndefined();
  });

  test('keep their progress through a reset', () => {
    const progress = achieved([...wins(2), reset('statistics'), win()]);
    expect(progress['wins-10']).toEqual({ count: 3 });
    expect(progress['streak-3'].earnedOn).toBe('2027-03-10');
  });
});

describe('the list of achievements', () => {
  const NONE = { reviews: 0, upsets: 0, pars: 0, flawlessWins: 0, puzzles: 0, challengesWon: 0 };
  const earned = (counts) => earnedBy({ ...NONE, ...counts });

  test.each([
    ['challenges-5', 'challengesWon', 5],
    ['reviews-10', 'reviews', 10],
    ['upset', 'upsets', 1],
    ['par', 'pars', 1],
    ['accuracy', 'flawlessWins', 1],
    ['first-puzzle', 'puzzles', 1],
    ['puzzles-25', 'puzzles', 25],
    ['puzzles-100', 'puzzles', 100],
  ])('has %s earned once %s reaches %i', (id, count, goal) => {
    expect(earned({ [count]: goal })).toContain(id);
    expect(earned({ [count]: goal - 1 })).not.toContain(id);
  });

  test('leads with the three that are nearest, one of each series, and has each one once', () => {
    const groups = medalsOf(achieved(wins(2)), { ...NONE, puzzles: 24, reviews: 1 });
    expect(groups.nearest.map(({ id, count }) => [id, count])).toEqual([
      ['puzzles-25', 24],
      ['streak-3', 2],
      ['wins-10', 2],
    ]);
    const ids = Object.values(groups).flatMap((medals) => medals.map(({ id }) => id));
    expect([ids.length, new Set(ids).size]).toEqual([30, 30]);
  });

  test('keeps what was earned, whatever the counts', () => {
    const { earned } = medalsOf({}, NONE, new Map([['accuracy'], ['par', '2027-03-10']]));
    expect(earned.map(({ id }) => id)).toEqual(['par', 'accuracy']);
  });
});
