import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { NEXT_PUZZLE, puzzles } from '../../../src/features/puzzles/index.ts';
import { openPuzzle, readSolvedPuzzles } from '../../../src/features/puzzles/opening.ts';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { canUndo } from '../../../src/engine/game.ts';
import { fittingMoves } from '../../../tools/generate/puzzles/proofs.ts';
import { numberedPuzzle, PUZZLE_IDEAS } from '../../../src/solver/puzzles/numbered.ts';
import { solve } from '../../../src/solver/solve.ts';
import { answer } from '../../../src/solver/worker/queries.ts';
import { openApp, settled } from './app.ts';

const solver = { ask: async (name, query) => answer({ name, query }) };

async function appAt(number) {
  const app = openApp({ features: [puzzles], solver });
  app.play('s');
  await openPuzzle(app.controller, number);
  return app;
}

it('a puzzle has its own slot, and begins with no move to undo', async () => {
  const app = await appAt(12);
  expect(makeBoard(app.game.step.position)).toBe(makeBoard(numberedPuzzle(12).step.position));
  expect([app.state.slot, app.game.kind.name, canUndo(app.game)]).toEqual([
    'puzzle',
    'puzzle',
    false,
  ]);
  expect([app.state.games.ordinary.step.count, app.heard('lost')]).toEqual([1, []]);
});

it('a wrong move is told at once, and no other move is', async () => {
  const app = await appAt(PUZZLE_IDEAS.indexOf('hold') + 1);
  const told = [];
  for (let isLost = false; !isLost && told.length < 60;) {
    app.play(fittingMoves(app.game.step.position)[0]);
    await settled();
    isLost = solve(app.game.step.position).verdict === 'lost';
    told.push(app.notice?.includes('no win from here') ?? false);
  }
  expect(told.indexOf(true)).toBe(told.length - 1);
});

it('a puzzle under way goes on where it was', async () => {
  const app = await appAt(5);
  app.play(solve(app.game.step.position).line[0]);
  app.act('Back to your other game');
  await openPuzzle(app.controller, 5);
  expect([app.game.kind.number, app.game.step.count]).toEqual([5, 1]);
});

it('a solved puzzle is kept, and the next one follows', async () => {
  const app = await appAt(2);
  app.play(...solve(app.game.step.position).line);
  await vi.waitFor(async () => expect(await readSolvedPuzzles()).toEqual(new Set([2])));
  app.act(NEXT_PUZZLE);
  await vi.waitFor(() => expect(app.game.kind.number).toBe(3));
});

it('a number that is no puzzle says which are, and leaves the game', async () => {
  const app = await appAt(301);
  expect([app.notice, app.state.slot]).toEqual(['Puzzles run from 1 to 300.', 'ordinary']);
});
