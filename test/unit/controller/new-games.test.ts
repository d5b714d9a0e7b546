import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { Dealer } from '../../../src/features/new-game/dealer.ts';
import { beginGame, newGame } from '../../../src/features/new-game/index.ts';
import { dealWith } from '../../../src/features/new-game/for-sheets.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { addResult, flushResults } from '../../../src/storage/unsaved-results.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { loss } from '../records/samples.ts';
import { DAILY_KIND, dealOf, openApp, settled } from './app.ts';

const dealing = await newGame.later();

/** A solver that never answers, so that deals come from the shipped tables. */
const SILENT = { ask: () => new Promise(() => undefined) };
const BLOCKED = { ask: async () => undefined };
const PUZZLE = { kind: { name: 'puzzle', number: 1 } };
const VEGAS = { draw: 3, scoring: 'vegas', passes: 3 };

const open = (options) => openApp({ features: [newGame, dealing], solver: SILENT, ...options });

/** Does something, and waits for the game that it deals. */
async function dealtBy(app, press) {
  const { id } = app.game;
  press();
  await vi.waitUntil(() => app.game.id !== id, { interval: 1, timeout: 20_000 });
  return app.game;
}

async function lose(deals) {
  for (const deal of deals) addResult(loss({ deal }));
  await flushResults();
}

describe('rules that are picked', () => {
  it('change nothing if the player keeps playing', async () => {
    const app = open();
    app.play('s');
    const { settings } = app.state;
    const asked = dealWith(app.services, VEGAS);
    app.send('close-sheet');
    await asked;
    expect([app.state.settings, app.game.step.count]).toEqual([settings, 1]);
  });

  it('become the settings with the cards', async () => {
    const app = open();
    const game = await dealtBy(app, () => dealWith(app.services, { ...VEGAS, difficulty: 'easy' }));
    expect([game.step.position.rules, app.state.settings]).toMatchObject([VEGAS, VEGAS]);
    expect(starterDeals(game.step.position.rules, 'easy')).toContain(game.start);
  });
});

describe('New game', () => {
  it('deals before anything else can run, once the app has started', async () => {
    const app = open();
    const { id } = await dealtBy(app, () => app.act('New game'));
    app.act('New game');
    expect(app.game.id).not.toBe(id);
  });

  it('names the loss of the ordinary game when it is pressed in the Daily', async () => {
    const app = open();
    app.play('s');
    app.send('begin', { game: dealOf(2, {}, DAILY_KIND) });
    app.act('New game');
    expect(app.state.sheet.question.text()).toMatch(/other game will end, and count as lost/);
    await dealtBy(app, () => app.send('answer', { index: 0 }));
    expect([app.state.slot, app.heard('lost')[0].game.start]).toEqual(['ordinary', 1]);
  });

  it('does not offer to keep playing a game that is won', () => {
    const app = open();
    app.play('s');
    const { start, moves } = WON_GAME;
    app.send('begin', { game: dealOf(26, start.rules, DAILY_KIND) });
    app.play(...moves);
    app.act('New game');
    const { text, cancel } = app.state.sheet.question;
    expect([text(), cancel()]).toEqual([
      'Your other game is under way. It will end, and count as lost.',
      'Cancel',
    ]);
  });

  it('offers to go back to the game that it would end, if that is not on the table', async () => {
    const app = open();
    app.play('s');
    app.send('begin', { game: dealOf(2, {}, PUZZLE) });
    app.act('New game');
    app.send('answer', { index: 1 });
    await settled();
    expect([app.game.start, app.game.step.count, app.heard('lost')]).toEqual([1, 1, []]);
  });

  it('says that a Daily under way is kept', async () => {
    const app = open({ game: dealOf(2, {}, DAILY_KIND) });
    app.play('s');
    await dealtBy(app, () => app.act('New game'));
    expect([app.state.slot, app.notice]).toEqual(['ordinary', 'Your Daily deal is kept.']);
  });

  it('passes over the deals of results that arrive later, as from a backup', async () => {
    const app = open({ settings: { passes: 1, difficulty: 'easy' } });
    const first = await dealtBy(app, () => app.act('New game'));
    const starters = starterDeals({ ...DEFAULT_RULES, passes: 1 }, 'easy');
    const [left, ...played] = starters.filter((deal) => deal !== first.start);
    await lose(played);
    const recall = vi.spyOn(Dealer.prototype, 'recall');
    app.controller.report({ type: 'records-changed' });
    await recall.mock.results[0].value;
    expect((await dealtBy(app, () => app.act('New game'))).start).toBe(left);
  });

  it('gives a new deal in the first moment, with a result on every starter', async () => {
    const rules = { passes: 3 };
    await lose(starterDeals({ ...DEFAULT_RULES, ...rules }, 'hard'));
    const found = { deal: 777_777, grade: 'hard' };
    const solver = { ask: () => new Promise((resolve) => setTimeout(resolve, 200, found)) };
    const app = open({ solver, settings: { ...rules, difficulty: 'hard' } });
    expect((await dealtBy(app, () => app.act('New game'))).start).toBe(found.deal);
  });

  it('gives only proved deals with the worker blocked, and says when one is a repeat', async () => {
    const rules = { draw: 3, passes: 1 };
    const starters = starterDeals({ ...DEFAULT_RULES, ...rules }, 'any');
    const app = open({ solver: BLOCKED, settings: rules });
    for (let count = 0; count < starters.length + 9; count++) {
      const before = app.game.start;
      const { start } = await dealtBy(app, () => app.act('New game'));
      expect(starters).toContain(start);
      expect(start).not.toBe(before);
      if (count >= starters.length) expect(app.notice).toContain('you have had before');
    }
  });
});

describe('a Vegas hand', () => {
  it.each(['New game', 'Cash out'])('is not ended by %s without a word of its worth', (label) => {
    const app = open({ game: dealOf(1, { scoring: 'vegas' }) });
    app.play('AS-f');
    app.act(label);
    expect(app.state.sheet.question.text()).toContain('This hand ends at −$47');
    expect(app.heard('lost')).toEqual([]);
  });
});

it('asks before another puzzle takes the place of one under way', async () => {
  const nameGame = ({ kind }) => `Puzzle ${kind.number}`;
  const app = open({ game: dealOf(2, {}, PUZZLE), features: [newGame, { nameGame }] });
  app.play('s');
  const begun = beginGame(app.controller, dealOf(3, {}, { kind: { name: 'puzzle', number: 0 } }));
  expect(app.state.sheet.question.text()).toContain('“Puzzle 1” is under way');
  app.send('close-sheet');
  await begun;
  expect([app.game.start, app.game.step.count]).toEqual([2, 1]);
});
