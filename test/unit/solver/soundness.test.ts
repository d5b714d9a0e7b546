import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { deal } from '../../../src/engine/deal.ts';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { shorten } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';
import { bruteForce } from './brute-force.ts';
import { along, latePosition, range, RULE_SETS, sized, wander, wins } from './positions.ts';

const BUDGET = { maxStates: 3000 };
const BRUTE_FORCE_POSITIONS = sized(600, 2000);

describe.each(RULE_SETS)(
  'Draw $draw with $passes passes',
  { timeout: sized(120_000, 0) },
  (rules) => {
    const late = (seed) => latePosition(seed, rules, 8 + (seed % 13));

    /** Checks positions against brute force, and gives the share that brute force could decide. */
    function compare(positions) {
      const decided = positions.filter((position) => {
        const { verdict, line } = solve(position);
        const truth = bruteForce(position, BRUTE_FORCE_POSITIONS);
        if (truth !== 'unknown') expect(verdict, makeBoard(position)).toBe(truth);
        expect(verdict === 'lost' || wins(position, line), makeBoard(position)).toBe(true);
        return truth !== 'unknown';
      });
      return decided.length / positions.length;
    }

    it('agrees with brute force on late positions', () => {
      expect(compare(range(1, sized(40, 2200)).map(late))).toBeGreaterThan(0.85);
    });

    it('agrees with brute force on late positions that it calls lost', () => {
      const lost = range(10_000, sized(150, 2500))
        .map(late)
        .filter((position) => solve(position).verdict === 'lost');
      expect(compare(lost)).toBeGreaterThan(0.2);
    });

    // Wrong pruning shows where the search has to back up, so the hard starts get the closest look.
    const starts = range(500_000, sized(24, 600))
      .map((seed) => (seed % 2 ? deal(seed, rules) : latePosition(seed, rules, 25 + (seed % 22))))
      .map((position) => ({ position, ...solve(position, BUDGET) }));

    it('calls no position on a winning line lost', () => {
      const won = starts.filter(({ verdict }) => verdict === 'winnable');
      expect(won).not.toEqual([]);
      const hardest = won.toSorted((a, b) => b.states - a.states).slice(0, sized(2, 40));
      for (const { position, line } of hardest) {
        const short = shorten(position, line);
        expect(wins(position, short)).toBe(true);
        for (const on of along(position, short)) {
          expect(solve(on, { maxStates: 1000 }).verdict, makeBoard(on)).not.toBe('lost');
        }
      }
    });

    it('wins no position reached from a lost one', () => {
      const lost = starts.filter(({ verdict }) => verdict === 'lost');
      expect(lost).not.toEqual([]);
      const random = mersenneTwister(1);
      for (let { position } of lost) {
        for (let leg = 0; leg < 8; leg++) {
          position = wander(position, 1 + leg, random);
          expect(solve(position, BUDGET).verdict, makeBoard(position)).not.toBe('winnable');
        }
      }
    });
  },
);
