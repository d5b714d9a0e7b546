import { afterEach, describe, expect, it, vi } from 'vitest';
import { play, TURN } from '../../../src/engine/moves.ts';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { Proofs, verdictKey } from '../../../src/solver/advice/proofs.ts';
import { review } from '../../../src/solver/advice/review.ts';
import { positionKey } from '../../../src/solver/advice/stretches.ts';
import { solve } from '../../../src/solver/solve.ts';
import { rows, stepOf } from '../../support/data.ts';
import { dealt, everyNth, played, RULE_SETS, wander, wins } from './games.ts';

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
      const { kind, index, better, plan } = review(end);
      expect(kind).toBe('losing-move');
      const [before, after] = stepsTo(end).slice(index);
      expect([before, after].map(verdictOf)).toEqual(['winnable', 'lost']);
      expect(verdictOf(played(before, [better]))).toBe('winnable');
      expect(plan.slice(0, index + 1)).toEqual([...movesTo(before), better]);
      expect(wins(stepsTo(end)[0].position, plan)).toBe(true);
    }
  });

  it('says when a deal never could be won', () => {
    expect(review(dealt(1))).toMatchObject({ kind: 'never-winnable' });
    expect(review(wander(dealt(1), 40, 1))).toMatchObject({ kind: 'never-winnable' });
  });

  it('finds no fault with a won game, or one that can still be won', () => {
    const won = stepOf(rows('games')[0].game);
    expect(review(won)).toMatchObject({ kind: 'winnable' });
    expect(review(stepsTo(won)[50])).toMatchObject({ kind: 'winnable' });
  });

  it('does not guess when the turn lies beside an undecided position', () => {
    const [end] = lostGames;
    const { index } = review(end);
    for (const { position } of stepsTo(end).slice(index, index + 2)) {
      failToDecide((other) => verdictKey(other) === verdictKey(position));
      expect(review(end)).toMatchObject({ kind: 'unknown' });
    }
  });

  it('steps round undecided positions elsewhere', () => {
    const [end] = lostGames;
    const found = review(end);
    const keys = stepsTo(end).map(({ position }) => verdictKey(position));
    const beside = keys.slice(found.index, found.index + 2);
    const hard = keys.filter((key, count) => count % 3 === 0 && !beside.includes(key));
    failToDecide((position) => hard.includes(verdictKey(position)));
    expect(review(end)).toMatchObject({ index: found.index, better: found.better });
  });

  it('trusts a plan where the search gives up', () => {
    const won = stepOf(rows('games')[0].game);
    failToDecide(() => true);
    expect(review(stepsTo(won)[50])).toMatchObject({ kind: 'unknown' });
    expect(review(stepsTo(won)[50], movesTo(won))).toMatchObject({ kind: 'winnable' });
  });
});

describe('nothing is proved twice', () => {
  const searches = () => vi.mocked(solve).mock.calls.length;
  const turned = (start, count) => played(start, Array(count).fill(TURN));

  it('by a second review', () => {
    const [end] = lostGames;
    const first = review(end);
    vi.mocked(solve).mockClear();
    expect(review(end, first.plan, first)).toEqual(first);
    expect(searches()).toBe(0);
  });

  it('for turns of the stock that come round again', () => {
    vi.mocked(solve).mockClear();
    expect(review(turned(dealt(1), 30)).kind).toBe('never-winnable');
    expect(searches()).toBe(1);
  });

  it('where the longest search has given up', () => {
    const end = turned(dealt(2150), 30);
    failToDecide(() => true);
    const first = review(end);
    vi.mocked(solve).mockClear();
    expect(review(end, undefined, first).kind).toBe('unknown');
    expect(searches()).toBe(0);
  });

  it('once a game is lost, though an earlier position may still be won', () => {
    const [end] = lostGames;
    const { index } = review(end);
    const steps = stepsTo(end);
    const proofs = new Proofs();
    proofs.add(steps[index + 1], 'lost');
    expect(proofs.verdictOf(wander(end, 10, 1))).toBe('lost');
    expect(proofs.verdictOf(steps[index])).toBeUndefined();
  });

  it('and a turn counts as free only if turning on comes back', () => {
    for (const rules of RULE_SETS) {
      for (const { position } of stepsTo(wander(dealt(5, rules), 60, 2))) {
        const next = play(position, TURN)?.position;
        if (!next) continue;
        let later = next;
        for (let i = 0; later && i < 60 && positionKey(later) !== positionKey(position); i++)
          later = play(later, TURN)?.position;
        const comesBack = !!later && positionKey(later) === positionKey(position);
        expect(verdictKey(next) === verdictKey(position)).toBe(comesBack);
      }
    }
  });

  it('and a proof holds only under its own rules', () => {
    const proofs = new Proofs();
    proofs.add(dealt(2, { draw: 3, passes: 1 }), 'lost');
    for (const rules of [{ draw: 1, passes: 1 }, { draw: 3, passes: 3 }, { draw: 3 }])
      expect(proofs.verdictOf(dealt(2, rules))).toBeUndefined();
  });
});
