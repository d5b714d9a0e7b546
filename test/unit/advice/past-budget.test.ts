import { describe, expect, it, vi } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { hint, hintFromRecord, judgeGame } from '../../../src/solver/advice/hint.ts';
import { knownWin, readPlan } from '../../../src/solver/advice/plan.ts';
import { shorten } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';
import { describeHint } from '../../../src/text/hints.ts';
import { dealt, follow, played, wins } from './games.ts';

// Budgets this small make ordinary deals as hard as the rare ones are in the app.
vi.mock('../../../src/solver/advice/budgets.ts', () => ({
  HINT_STATES: 120,
  NATURAL_MOVE_STATES: 10,
  MAX_APP_STATES: 2000,
}));

const starts = Array.from({ length: 40 }, (_, index) => dealt(index + 1, { draw: 3 }));
const proofOf = ({ position }) => solve(position, { maxStates: 2000 });

/** The hint as it is when the longest search gives up too. */
const shortHint = (step, plan) => hint(step, plan, 'unknown');

describe('past its budget', () => {
  const start = starts.find(
    (step) => shortHint(step).verdict === 'unknown' && proofOf(step).verdict === 'winnable',
  );
  const plan = shorten(start.position, proofOf(start).line);

  it('a hint is a legal move that promises nothing', () => {
    const given = shortHint(start);
    expect(legalMoves(start.position)).toContain(given.move);
    expect(describeHint(given)).toContain('may not win');
  });

  it('the line that proved the deal is used, and hints win from it', () => {
    const { ending, hints } = follow(start, (step, last) => shortHint(step, last ?? plan));
    expect(ending).toBe('won');
    expect(new Set(hints.map(({ verdict }) => verdict))).toEqual(new Set(['winnable']));
  });

  it('a win that a verdict found is used, and stays the plan while the game is on it', () => {
    const judged = judgeGame(start);
    const given = shortHint(start, judged.plan);
    expect([judged.verdict, given.verdict]).toEqual(['winnable', 'winnable']);
    expect(judgeGame(played(start, [given.move]), given.plan).plan).toBe(given.plan);
  });

  it('a plan is found again after a harmless detour', () => {
    const strayed = played(start, ['s', 's', 's']);
    expect(readPlan(strayed, plan)(strayed.position)).toBeUndefined();
    expect(wins(strayed.position, knownWin(strayed, plan))).toBe(true);
    expect(shortHint(strayed, plan).verdict).toBe('winnable');
  });

  it('a plan that does not win is ignored', () => {
    expect(shortHint(start, plan.slice(0, -1)).verdict).toBe('unknown');
    expect(shortHint(start, ['nonsense']).verdict).toBe('unknown');
  });
});

it('a hint that its short searches leave undecided has the verdict of "Can this still be won?"', () => {
  const hard = starts.filter((step) => shortHint(step).verdict === 'unknown');
  const verdicts = hard.map((step) => judgeGame(step).verdict);
  expect(verdicts).toEqual(expect.arrayContaining(['winnable', 'unknown']));
  expect(hard.map((step) => hint(step).verdict)).toEqual(verdicts);
  expect(hard.map((step) => hintFromRecord(step).verdict)).toEqual(verdicts);
});

it('hints from the record alone win a game whose first hint took the longest search', () => {
  const hard = starts.filter((step) => shortHint(step).verdict !== hint(step).verdict);
  const start = hard.find((step) => hint(step).verdict === 'winnable');
  expect(follow(start, (step) => hintFromRecord(step)).ending).toBe('won');
});
