import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { canTurn, play } from '../../../src/engine/moves.ts';
import { replay } from '../../../src/engine/replay.ts';
import { cardsToFree, isPuzzleOf } from '../../../tools/generate/puzzles/proofs.ts';
import { PUZZLE_LIST } from '../../../src/solver/puzzles/list.ts';
import { numberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
import { IDEAS, PUZZLE_COUNT, puzzleFrom } from '../../../src/solver/puzzles/puzzle.ts';
import { solve } from '../../../src/solver/solve.ts';
import { mean } from '../../support/statistics.ts';
import { unwrap } from '../../support/data.ts';
import { dealt, played } from '../advice/games.ts';
import { range, wins } from './positions.ts';

const puzzles = range(1, PUZZLE_COUNT).map((number) => ({ number, ...numberedPuzzle(number) }));
const boards = puzzles.map(({ step }) => makeBoard(step.position));

describe('the numbered puzzles', () => {
  it('are those that were released', () => {
    const text = puzzles.map(
      ({ idea, step }, at) => `${idea} ${step.position.rules.draw} ${boards[at]}`,
    );
    expect(createHash('sha256').update(text.join('\n')).digest('hex').slice(0, 16)).toBe(
      '9d2254d7493752aa',
    );
    expect([PUZZLE_LIST.length, new Set(boards).size]).toEqual([PUZZLE_COUNT, PUZZLE_COUNT]);
  });

  it.each(IDEAS)('of the idea “%s” can be won, but not by playing whatever fits', (idea) => {
    const group = puzzles.filter((puzzle) => puzzle.idea === idea);
    expect(group).toHaveLength(PUZZLE_COUNT / IDEAS.length);
    for (const { number, step } of group) {
      const { position } = step;
      const proof = [wins(position, solve(position).line), isPuzzleOf(position, idea)];
      expect(proof, `puzzle ${number}`).toEqual([true, true]);
    }
  });

  it('have more cards to free as they go on', () => {
    const sizes = puzzles.map(({ step }) => cardsToFree(step.position));
    const means = range(0, 6).map((part) => mean(sizes.slice(50 * part, 50 * part + 50)));
    expect(means).toEqual(means.toSorted((a, b) => a - b));
    expect(Math.max(...sizes)).toBeLessThanOrEqual(24);
  });

  it.each([0, PUZZLE_COUNT + 1, 1.5, -1, NaN])('have no number %s', (number) =>
    expect(numberedPuzzle(number)).toBeUndefined(),
  );
});

describe('the proof of a puzzle', () => {
  it('refuses a position that plays itself, and one that is lost', () => {
    const { position } = puzzles[0].step;
    const nearlyWon = played(puzzles[0].step, solve(position).line.slice(0, -3)).position;
    for (const idea of IDEAS) {
      expect([isPuzzleOf(nearlyWon, idea), isPuzzleOf(dealt(1).position, idea)]).toEqual([
        false,
        false,
      ]);
    }
  });

  it('refuses the wrong idea', () => {
    const { position } = puzzles.find(({ idea }) => idea === 'hold').step;
    expect(isPuzzleOf(position, 'take-down')).toBe(false);
  });
});

describe('a puzzle from a game', () => {
  function turnsLeft(position) {
    let turns = 0;
    for (; canTurn(position) && turns < 100; turns++) position = play(position, 's').position;
    return turns;
  }

  it.each([
    ['unlimited', 12, 0],
    [3, 3, 0],
    [3, 12, 12],
    [3, 21, 0],
    [1, 3, 0],
  ])(
    'keeps the cards and the passes left, with %s passes after %i turns',
    (passes, turns, count) => {
      const step = played(dealt(2, { draw: 3, passes }), Array(turns).fill('s'));
      const puzzle = unwrap(replay(puzzleFrom({ start: 2, step })));
      expect(makeBoard(puzzle.position)).toBe(makeBoard(step.position));
      expect([turnsLeft(puzzle.position), puzzle.count]).toEqual([turnsLeft(step.position), count]);
    },
  );
});
