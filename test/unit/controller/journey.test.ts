import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { canUndo, hasEnded } from '../../../src/engine/game.ts';
import { legalMoves } from '../../../src/engine/moves.ts';
import { HINT, REWIND } from '../../../src/features/hints/index.ts';
import {
  chapterFor,
  finishedChapters,
  journeyEnding,
  openPuzzle,
  openStep,
} from '../../../src/features/journey/for-sheets.ts';
import * as guide from '../../../src/features/journey/guide.ts';
import { journey } from '../../../src/features/journey/index.ts';
import {
  earnedStars,
  nextStep,
  readProgress,
  solvedPuzzles,
} from '../../../src/features/journey/progress.ts';
import { RESTART } from '../../../src/features/new-game/index.ts';
import { resultOf } from '../../../src/records/result.ts';
import { MISTAKE_KINDS } from '../../../src/solver/coach/moment.ts';
import { isBreakthrough, playWhateverFits } from '../../../src/solver/journey/breakthrough.ts';
import { stepsIn } from '../../../src/solver/journey/chapters.ts';
import {
  journeyStep,
  numberedPuzzle,
  pointOfPuzzle,
  practiceIn,
  STEP_PUZZLES,
} from '../../../src/solver/journey/steps.ts';
import { movesTo } from '../../../src/engine/record.ts';
import { solve } from '../../../src/solver/solve.ts';
import { Proofs } from '../../../src/solver/advice/proofs.ts';
import { answer } from '../../../src/solver/worker/queries.ts';
import { makeSavedGame, parseSavedGame } from '../../../src/storage/game-format.ts';
import { DAILY_KIND, dealOf, openApp, settled, TODAY } from './app.ts';

const ask = async (name, query) => answer({ name, query });
const attempt = async (name, query) => ({ ok: true, value: await ask(name, query) });
const solver = { ask, attempt, askOnce: attempt, proofs: new Proofs() };
const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

async function appAt(number, { open = openStep, settings } = {}) {
  const app = openApp({ features: [journey, guide], solver, settings });
  app.play('s');
  await open(app.controller, number);
  await settled();
  return app;
}

/** Makes the move that is pointed out. */
async function follow(app) {
  await until(() => expect(app.screen.view.table.highlights?.[0].tone).toBe('hint'));
  const [{ card, pile }] = app.screen.view.table.highlights;
  if (card === undefined) app.send('tap', { tap: { pile } });
  else app.send('drop', { card, pile });
  await settled();
}

const endingOf = (app) => journeyEnding({ ...app.services, game: app.game });
const starsOf = async (step) => (await readProgress()).stars.get(step);

describe('the first lesson', () => {
  it.each([false, true])(
    'prompts each kind of move, with safe cards sent up %s',
    async (autoPlay) => {
      const app = await appAt(1, { settings: { autoPlay } });
      for (const word of ['Ace', 'Columns', 'King', 'stock', 'turned']) {
        expect(app.notice).toContain(word);
        await follow(app);
      }
      expect(app.notice).toContain('Try Undo');
      app.act('Undo');
      await until(() => expect(app.notice).toContain('win it alone'));
    },
  );

  it('leads back after other moves, and can be left for the game that was there', async () => {
    const app = await appAt(1);
    app.play('s', 's');
    await until(() => expect(app.notice).toContain('Press Undo'));
    app.act('Leave the lesson');
    expect([app.game.start, app.game.step.count, app.heard('lost')]).toEqual([1, 1, []]);
  });

  it('says why a card was refused, and takes the Ace on any foundation', async () => {
    const app = await appAt(1);
    app.send('drop', { card: app.game.step.position.columns[6].up[0], pile: 'foundation-1' });
    await until(() => expect(app.notice).toMatch(/^A foundation starts with an Ace\. The aim/));
    app.play('AC-f3');
    await until(() => expect(app.notice).toContain('Columns'));
  });

  it('goes on from a save of an earlier release', async () => {
    const app = openApp({
      game: dealOf(2715, {}, { kind: { name: 'lesson' } }),
      features: [guide],
    });
    await until(() => expect(app.notice).toContain('Tap the Ace'));
  });
});

it('each later lesson prompts every move up to its goal, for three stars', async () => {
  for (let number = 21; number < 240; number += 20) {
    const app = await appAt(number, { settings: { autoPlay: true } });
    app.act('Show me');
    while (!hasEnded(app.game)) await follow(app);
    expect([number, (await endingOf(app)).stars]).toEqual([number, 3]);
  }
});

describe('a goal', () => {
  it('opens beside the ordinary game, survives a save, and ends at its goal', async () => {
    const app = await appAt(2);
    expect([app.notice, canUndo(app.game)]).toEqual([expect.stringContaining('You have'), false]);
    expect(parseSavedGame(makeSavedGame(app.game)).value.kind).toEqual(app.game.kind);
    app.play(...journeyStep(2).line);
    expect([hasEnded(app.game), app.state.games.ordinary.step.count]).toEqual([true, 1]);
    await until(async () => expect(await starsOf(2)).toBe(3));
    expect(nextStep(await readProgress(), app.state)).toBe(3);
  });

  it('takes no move past its limit, and goes back to where it could be reached', async () => {
    const app = await appAt(5);
    const { limit } = journeyStep(5);
    app.play(...Array(limit + 1).fill('s'));
    expect([app.game.step.count, app.notice]).toEqual([limit, 'You have used all your moves.']);
    app.act(HINT);
    await until(() => expect(app.notice).toContain('can no longer be reached'));
    app.act(REWIND);
    await until(() => expect(app.notice).toContain('can still be reached'));
    while (!hasEnded(app.game)) {
      app.act(HINT);
      await follow(app);
    }
    expect((await endingOf(app)).stars).toBe(1);
  });

  it('gives two stars past its count of moves, and the best try stands', async () => {
    const app = await appAt(3);
    const { line, step } = journeyStep(3);
    const { stock, waste } = step.position;
    const wholePass = Array(stock.length + waste.length + 1).fill('s');
    app.send('amend', {
      game: app.game,
      change: (game) => ({ ...game, kind: { ...game.kind, limit: null } }),
    });
    app.play(...wholePass, ...line);
    expect((await endingOf(app)).stars).toBe(2);
    app.act(RESTART);
    app.act(HINT);
    await follow(app);
    app.play(...line.slice(1));
    expect([(await endingOf(app)).stars, await starsOf(3)]).toEqual([1, 2]);
  });
});

describe('a puzzle', () => {
  const number = STEP_PUZZLES.findIndex(Boolean) + 1;

  it('keeps its clue until asked, finishes itself at the breakthrough, and says its point', async () => {
    const app = await appAt(number);
    expect(app.notice).not.toContain('Think about');
    app.act('Clue');
    await until(() => expect(app.notice).toContain('Think about the'));
    const line = [...journeyStep(number).line];
    while (!isBreakthrough(app.game.step)) app.play(line.shift());
    await until(() => expect(hasEnded(app.game)).toBe(true));
    expect(await endingOf(app)).toMatchObject({
      stars: 3,
      remarks: [expect.stringContaining('must wait')],
    });
    expect((await readProgress()).solved).toContain(STEP_PUZZLES[number - 1]);
  });

  it('tells why a wrong move fails, at once and not before', async () => {
    const puzzle = practiceIn(5)[0];
    const app = await appAt(puzzle, { open: openPuzzle });
    expect(makeBoard(app.game.step.position)).toBe(makeBoard(numberedPuzzle(puzzle).step.position));
    for (const move of movesTo(playWhateverFits(app.game.step))) {
      expect(app.notice ?? '').not.toContain('no win');
      app.play(move);
      await settled();
      if (solve(app.game.step.position).verdict === 'lost') break;
    }
    await until(() => expect(app.notice).toMatch(/no win from here\. The king .* needed\./));
    expect(pointOfPuzzle(puzzle).habit).toBe('king');
  });

  it('goes on where it was', async () => {
    const app = await appAt(5, { open: openPuzzle });
    app.play(legalMoves(app.game.step.position)[0]);
    app.act('Back to your other game');
    await openPuzzle(app.controller, 5);
    expect([app.game.kind.number, app.game.step.count]).toEqual([5, 1]);
  });

  it('that was solved by its number has a star on the path', async () => {
    const at = STEP_PUZZLES.findLastIndex(Boolean);
    await solvedPuzzles.add(String(STEP_PUZZLES[at]), { date: '2026-01-01' });
    expect(await starsOf(at + 1)).toBe(1);
  });
});

it('steps change neither the ordinary game, the Daily nor the statistics', async () => {
  const app = openApp({ features: [journey, guide], solver });
  app.play('s');
  app.send('restore', { game: dealOf(2, {}, DAILY_KIND) });
  app.send('switch', { slot: 'daily' });
  app.play('s', 's');
  const others = () => ['ordinary', 'daily'].map((slot) => makeSavedGame(app.state.games[slot]));
  const before = others();
  // A goal, a whole game and a Vegas game.
  for (const number of [7, 10, 230]) {
    await openStep(app.controller, number);
    app.play(...journeyStep(number).line);
    await until(async () => expect(await starsOf(number)).toBe(3));
  }
  expect(others()).toEqual(before);
  const results = app.heard('won', 'lost').map(({ game }) => resultOf(game, 0, TODAY));
  expect(results).toEqual([undefined, undefined, undefined]);
});

it('the last step of a chapter that lacked a star gives its reward, once', async () => {
  for (const step of stepsIn(3)) if (step !== 42) await earnedStars.add(`${step} 1`, 'earlier');
  expect(await finishedChapters()).toEqual([]);
  const app = await appAt(42);
  app.play(...journeyStep(42).line);
  expect([(await endingOf(app)).heading, await finishedChapters()]).toEqual([
    'Chapter finished!',
    [3],
  ]);
  app.act(RESTART);
  app.play(...journeyStep(42).line);
  expect((await endingOf(app)).heading).toBe('Well done!');
});

it.each([
  [openStep, 241, 'The Journey’s steps run from 1 to 240.'],
  [openPuzzle, 301, 'Puzzles run from 1 to 300.'],
])('a number that is none says which are, and leaves the game', async (open, number, text) => {
  const app = await appAt(number, { open });
  expect([app.notice, app.state.slot]).toEqual([text, 'ordinary']);
});

it('every chapter after the first teaches a kind of mistake', () => {
  expect(new Set(MISTAKE_KINDS.map((kind) => chapterFor(kind).label())).size).toBe(11);
  expect(chapterFor('wrong-king').label()).toBe('Which King?');
});
