import { describe, expect, it, vi } from 'vitest';
import { legalMoves } from '../../../src/engine/moves.ts';
import { hint, hintFromRecord } from '../../../src/solver/advice/hint.ts';
import { judgeGame } from '../../../src/solver/advice/judge.ts';
import { knownWin, readPlan } from '../../../src/solver/advice/plan.ts';
import { shorten } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';
import { describeHint } from '../../../src/text/hints.ts';
import { dealt, follow, played, wins } from './games.ts';

// Budgets this small make ordinary deals as hard as the rare ones are in the app.
vi.mock('../../../src/solver/advice/budgets.ts', () => ({
  HINT_STATES: 120,
  NATURAL_MOVE_STATES: 10,
}));

const starts = Array.from({ length: 40 }, (_, index) => dealt(index + 1, { draw: 3 }));
const proofOf = ({ position }) => solve(position, { maxStates: 2000 });

describe('past its budget', () => {
  const start = starts.find(
    (step) => hint(step).verdict === 'unknown' && proofOf(step).verdict === 'winnable',
  );
  const plan = shorten(start.position, proofOf(start).line);

  it('a hint is a legal move that promises nothing', () => {
    const given = hint(start);
    expect(legalMoves(start.position)).toContain(given.move);
    expect(describeHint(given)).toContain('may not win');
  });

  it('the line that proved the deal is used, and hints win from it', () => {
    const { ending, hints } = follow(start, (step, last) => hint(step, last ?? plan));
    expect(ending).toBe('won');
    expect(new Set(hints.map(({ verdict }) => verdict))).toEqual(new Set(['winnable']));
  });

  it('a win that a verdict found is used, and stays the plan while the game is on it', () => {
    const judged = judgeGame(start);
    const given = hint(start, judged.plan);
    expect([judged.verdict, given.verdict]).toEqual(['winnable', 'winnable']);
    expect(judgeGame(played(start, [given.move]), given.plan).plan).toBe(given.plan);
  });

  it('a plan is found again after a harmless detour', () => {
    const strayed = played(start, ['s', 's', 's']);
    expect(readPlan(strayed, plan)(strayed.position)).toBeUndefined();
    expect(wins(strayed.position, knownWin(strayed, plan))).toBe(true);
    expect(hint(strayed, plan).verdict).toBe('winnable');
  });

  it('a plan that does not win is ignored', () => {
    expect(hint(start, plan.slice(0, -1)).verdict).toBe('unknown');
    expect(hint(start, ['nonsense']).verdict).toBe('unknown');
  });
});

it('hints from the record alone win a game whose first hint saw a win', () => {
  for (const start of starts.filter((step) => hint(step).verdict === 'winnable').slice(0, 3)) {
    expect(follow(start, (step) => hintFromRecord(step)).ending).toBe('won');
  }
});
