import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { hasUsefulMove, usefulLine } from '../../../src/solver/advice/useful-moves.ts';
import { ONLY_A_PARTIAL_RUN, ONLY_A_TAKE_BACK, ONLY_UNDER_THE_TOP } from './boards.ts';
import { board, played, RULE_SETS } from './games.ts';
import { nearTheEnd, usefulByBruteForce } from './useful-by-brute-force.ts';

describe('useful moves', () => {
  it.each(RULE_SETS)('match brute force in Draw $draw with passes $passes', (rules) => {
    const counts = { true: 0, false: 0 };
    for (let seed = 1; seed <= 12; seed++) {
      for (const position of nearTheEnd(rules, seed)) {
        const useful = usefulByBruteForce(position, 300);
        if (useful === undefined) continue;
        expect(hasUsefulMove(position), makeBoard(position)).toBe(useful);
        expect(usefulLine(position).length > 0).toBe(useful);
        counts[useful]++;
      }
    }
    expect(Math.min(counts.true, counts.false)).toBeGreaterThanOrEqual(8);
  });

  it('include a take-back that lets a stock card in', () => {
    expect(usefulLine(board(ONLY_A_TAKE_BACK).position)).toEqual(['5H-1', 's', '4S-1']);
  });

  it('include a partial run that frees a card for its foundation', () => {
    expect(usefulLine(board(ONLY_A_PARTIAL_RUN).position)).toEqual(['4S-2', '5H-f']);
  });

  it('leave out a waste card that no pass is left to reach', () => {
    expect(hasUsefulMove(board(ONLY_UNDER_THE_TOP).position)).toBe(true);
    expect(hasUsefulMove(board(ONLY_UNDER_THE_TOP, { passes: 1 }).position)).toBe(false);
    const afterTurns = (count) =>
      played(board(ONLY_UNDER_THE_TOP, { passes: 3 }), Array(count).fill('s')).position;
    expect([5, 6].map((count) => hasUsefulMove(afterTurns(count)))).toEqual([true, false]);
  });

  it('leave out a stock card that Draw 3 never shows', () => {
    expect(hasUsefulMove(board(ONLY_UNDER_THE_TOP, { draw: 3 }).position)).toBe(false);
  });
});
