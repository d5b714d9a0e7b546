import { afterEach, describe, expect, it, vi } from 'vitest';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { judge } from '../../../src/solver/advice/judge.ts';
import { review } from '../../../src/solver/advice/review.ts';
import { solve } from '../../../src/solver/solve.ts';
import { rows, stepOf } from '../../support/data.ts';
import { dealt, everyNth, played, wander, wins } from './games.ts';

vi.mock('../../../src/solver/solve.ts', { spy: true });
const real = await vi.importActual('../../../src/solver/solve.ts');
afterEach(() => vi.mocked(solve).mockImplementation(real.solve));

/** Makes the solver run out of budget on some positions. */
function failToDecide(isHard) {
  vi.mocked(solve).mockImplementation((position, budget) =>
    isHard(position) ? { verdict: 'unknown', line: [], states: 0 } : real.solve(position, budget),
  );
}

const verdictOf = ({ position }) => real.solve(position).verdict;
const lostGames = everyNth(
  rows('positions').filter(({ verdict }) => verdict === 'lost'),
  12,
)
  .map(({ game }) => stepOf(game))
  .filter(
    (end) => real.solve(stepsTo(end)[0].position, { maxStates: 5000 }).verdict === 'winnable',
  );

describe('a review', () => {
  it('finds the move that lost, and a better one', () => {
    expect(lostGames.length).toBeGreaterThan(3);
    for (const end of lostGames.slice(0, 6)) {
      const { kind, index, better } = review(end);
      expect(kind).toBe('losing-move');
      const [before, after] = stepsTo(end).slice(index);
      expect([before, after].map(verdictOf)).toEqual(['winnable', 'lost']);
      expect(verdictOf(played(before, [better]))).toBe('winnable');
    }
  });

  it('says when a deal never could be won', () => {
    expect(review(dealt(1))).toEqual({ kind: 'never-winnable' });
    expect(review(wander(dealt(1), 40, 1))).toEqual({ kind: 'never-winnable' });
  });

  it('finds no fault with a won game, or one that can still be won', () => {
    const won = stepOf(rows('games')[0].game);
    expect(review(won)).toEqual({ kind: 'winnable' });
    expect(review(stepsTo(won)[50])).toEqual({ kind: 'winnable' });
  });

  it('does not guess when the turn lies beside an undecided position', () => {
    const [end] = lostGames;
    const { index } = review(end);
    for (const { position } of stepsTo(end).slice(index, index + 2)) {
      failToDecide((other) => other === position);
      expect(review(end)).toEqual({ kind: 'unknown' });
    }
  });

  it('steps round undecided positions elsewhere', () => {
    const [end] = lostGames;
    const found = review(end);
    const hard = stepsTo(end).filter(
      ({ count }) => Math.abs(count - found.index) > 1 && count % 3 === 0,
    );
    failToDecide((position) => hard.some((step) => step.position === position));
    expect(review(end)).toEqual(found);
  });

  it('trusts a plan where the search gives up', () => {
    const won = stepOf(rows('games')[0].game);
    failToDecide(() => true);
    expect(review(stepsTo(won)[50])).toEqual({ kind: 'unknown' });
    expect(review(stepsTo(won)[50], movesTo(won))).toEqual({ kind: 'winnable' });
  });
});

it('a verdict comes with a winning line only on request', () => {
  const { position } = dealt(2);
  expect(judge(position)).toEqual({ verdict: 'winnable', line: [] });
  expect(wins(position, judge(position, true).line)).toBe(true);
  expect(judge(dealt(1).position, true)).toEqual({ verdict: 'lost', line: [] });
});
