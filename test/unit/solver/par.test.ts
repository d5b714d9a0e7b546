import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { dailyDeal } from '../../../src/solver/deals/daily.ts';
import { findPar } from '../../../src/solver/par.ts';
import { numberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
import { shorten } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';
import { fewestMoves } from './brute-force.ts';
import {
  board,
  latePosition,
  range,
  RULE_SETS,
  rulesOf,
  sized,
  wander,
  wins,
} from './positions.ts';

describe('par', { timeout: sized(120_000, 0) }, () => {
  it.each(RULE_SETS)('is proved as brute force finds it in Draw $draw, $passes passes', (rules) => {
    let compared = 0;
    for (const seed of range(1, sized(12, 300))) {
      // Careless play first makes runs, which is where a hop can be saved or wasted.
      const late = latePosition(seed, rules, 8 + (seed % 12));
      const position = wander(late, seed % 15, mersenneTwister(seed));
      const { verdict, line, optimal } = findPar(position);
      if (verdict !== 'winnable') continue;
      expect(wins(position, line)).toBe(true);
      const fewest = fewestMoves(position, sized(300, 2000));
      if (fewest === undefined) continue;
      expect({ seed, moves: line.length, optimal }).toEqual({ seed, moves: fewest, optimal: true });
      compared++;
    }
    expect(compared).toBeGreaterThan(sized(3, 100));
  });

  it('counts hops and cards taken down as brute force does', () => {
    // Each of the first puzzles needs one or the other.
    const compared = range(1, sized(12, 50)).flatMap((number) => {
      const { idea, step } = numberedPuzzle(number);
      const fewest = fewestMoves(step.position, sized(600, 5000));
      if (fewest === undefined) return [];
      const { line, optimal } = findPar(step.position);
      expect([number, line.length, optimal]).toEqual([number, fewest, true]);
      return idea;
    });
    expect(compared).toEqual(expect.arrayContaining(['part-run', 'take-down']));
  });

  it('beats the shortened line of a deal, and claims no proof that it has not made', () => {
    const gains = [5001, 5002, 5005, 5006].map((number) => {
      const position = deal(number, rulesOf(3));
      let depths = 0;
      // This is time enough for the first, narrow beam alone.
      const { line, optimal } = findPar(position, { shouldStop: () => ++depths > 60 });
      expect(optimal).toBe(false);
      expect(wins(position, line)).toBe(true);
      return shorten(position, solve(position).line).length - line.length;
    });
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...gains)).toBeGreaterThan(5);
  });

  it('gives the best win so far when it is told to stop', () => {
    const position = deal(2, rulesOf(1));
    const { line, optimal } = findPar(position, { shouldStop: () => true });
    expect([wins(position, line), optimal]).toEqual([true, false]);
  });

  it('is found for the Daily whose first win takes the solver longest', () => {
    const position = deal(dailyDeal('2048-03-17'), rulesOf(3));
    expect(wins(position, findPar(position, { shouldStop: () => true }).line)).toBe(true);
  });

  it('is the same whatever was searched before', () => {
    const position = numberedPuzzle(200).step.position;
    const first = findPar(position);
    findPar(numberedPuzzle(100).step.position);
    expect(first.verdict).toBe('winnable');
    expect(findPar(position)).toEqual(first);
  });

  it('has no line in a lost game, and an empty one in a won game', () => {
    const won = board(
      ['Foundations: H-K C-K D-K S-K', 'Talon:', ...Array(7).fill(':')],
      rulesOf(1),
    );
    expect(findPar(deal(1, rulesOf(1)))).toMatchObject({
      verdict: 'lost',
      line: [],
      optimal: false,
    });
    expect(findPar(won)).toMatchObject({ verdict: 'winnable', line: [], optimal: true });
  });
});
