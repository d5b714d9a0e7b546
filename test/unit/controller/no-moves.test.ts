import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { takeHelp } from '../../../src/app/taking-help.ts';
import { succeed } from '../../../src/engine/problems.ts';
import * as outlook from '../../../src/features/hints/outlook.ts';
import { newGame } from '../../../src/features/new-game/index.ts';
import { Proofs } from '../../../src/solver/advice/proofs.ts';
import { DAILY_KIND, dealOf, openApp, settled } from './app.ts';

const dealing = await newGame.later();

/** The app with a solver by which a game is stuck, or lost, from so many turns of the stock on. */
function open({ stuckFrom = Infinity, lostFrom = stuckFrom, ...options }) {
  const solver = {
    proofs: new Proofs(),
    ask: async (name, query) =>
      name === 'outlook' ? { stuck: query.position.waste.length >= stuckFrom } : undefined,
    attempt: async (_, { record }) =>
      succeed({ verdict: record.moves.length < lostFrom ? 'winnable' : 'lost' }),
  };
  return openApp({ features: [newGame, dealing, outlook], solver, ...options });
}

async function stuck(options) {
  const app = open({ stuckFrom: 1, ...options });
  app.play('s');
  await vi.waitUntil(() => app.notice, { interval: 1 });
  return app;
}

const buttonsOf = (app) => app.screen.view.notice.buttons.map(({ label }) => label());

describe('with no moves left', () => {
  it('Review leads if the game could have been won', async () => {
    const app = await stuck();
    expect(app.notice).toContain('A win was possible');
    expect(buttonsOf(app)).toEqual(['Review', 'Back to my mistake']);
  });

  it('a new game leads if it could not, and asks nothing', async () => {
    const app = await stuck({ lostFrom: 0 });
    expect(buttonsOf(app)).toEqual(['New game']);
    app.act('New game');
    await vi.waitUntil(() => app.heard('lost').length > 0, { interval: 1, timeout: 20_000 });
    expect([app.heard('answered'), app.game.step.count]).toEqual([[], 0]);
  });

  it.each([0, 1])(
    'a step with a nearer goal leads back, and says nothing of a win (%i)',
    async (lostFrom) => {
      const kind = { name: 'step', number: 2, goal: { uncover: [6] }, limit: null, isOpen: false };
      const app = await stuck({ lostFrom, game: dealOf(1, {}, { kind }) });
      expect(app.notice).toBe('No useful moves left.');
      expect(buttonsOf(app)).toEqual(['Back to my mistake', 'Restart']);
    },
  );

  it('Cash out leads in Vegas, and asks nothing', async () => {
    const app = await stuck({ game: dealOf(1, { scoring: 'vegas' }) });
    expect(buttonsOf(app)).toEqual(['Cash out', 'Review']);
    app.act('Cash out');
    expect(app.game.cashedOut).toBe(true);
  });
});

it('a step that has used all its moves keeps the notice that says so', () => {
  const kind = { name: 'step', number: 2, goal: { uncover: [6] }, limit: 2, isOpen: false };
  const app = openApp({ game: dealOf(1, {}, { kind }) });
  const canDismiss = ['s', 's'].map((move) => {
    app.play(move);
    app.send('advise', { step: app.game.step, notice: { text: () => 'Words' } });
    return app.screen.view.canDismiss;
  });
  expect(canDismiss).toEqual([true, false]);
});

describe('the warning', () => {
  async function noticesOf(options) {
    const app = open(options);
    const notices = [];
    for (let turn = 0; turn < 3; turn++) {
      await settled();
      app.play('s');
      await settled();
      notices.push(app.notice);
    }
    return [notices, app.game.aids];
  }
  const settings = { liveVerdict: true };
  const QUIET = [undefined, undefined, undefined];

  it('comes once, at the move that loses, and counts as help', async () =>
    expect(await noticesOf({ settings, lostFrom: 2 })).toEqual([
      [undefined, 'That move loses the game.', undefined],
      ['verdict'],
    ]));

  it('blames no move in a deal that never could be won', async () =>
    expect((await noticesOf({ settings, lostFrom: 0 }))[0]).toEqual(QUIET));

  it('leaves an open step of the Journey to its guide', async () => {
    const kind = { name: 'step', number: 4, goal: { win: true }, limit: null, isOpen: true };
    const game = dealOf(1, {}, { kind });
    expect(await noticesOf({ settings, lostFrom: 2, game })).toEqual([QUIET, []]);
  });

  it('is off at first', async () => expect(await noticesOf({ lostFrom: 2 })).toEqual([QUIET, []]));
});

describe('help that does not look like help', () => {
  const words = () => 'Words';
  const take = (app) => takeHelp(app.controller, app.game, 'review', words, words);

  it('is asked about once, and noted only if it is taken', async () => {
    const app = open({});
    app.play('s');
    const refused = take(app);
    app.send('close-sheet');
    expect([await refused, app.game.aids]).toEqual([false, []]);
    const taken = take(app);
    app.send('answer', { index: 0 });
    expect([await taken, app.game.aids]).toEqual([true, ['review']]);
    expect(await take(app)).toBe(true);
  });

  it('is asked about for an earlier game on the cards of one under way', async () => {
    const app = open({});
    app.play('s');
    const taken = takeHelp(app.controller, dealOf(1), 'review', words, words);
    expect([app.state.sheet.about.id, app.game.aids]).toEqual([app.game.id, []]);
    app.send('answer', { index: 0 });
    expect([await taken, app.game.aids]).toEqual([true, ['review']]);
  });

  it.each([
    [1, ['hint']],
    [2, []],
  ])('is Hint in practice on deal %i, for a Daily deal on deal 1: %j', (number, aids) => {
    const app = open({ game: dealOf(1, {}, DAILY_KIND) });
    app.play('s');
    app.send('begin', { game: dealOf(number, {}, { kind: { name: 'position' } }) });
    app.send('advise', { step: app.game.step, aid: 'hint' });
    expect(app.state.games.daily.aids).toEqual(aids);
  });

  it('needs no question when no moves are left', async () => {
    const app = await stuck();
    expect([await take(app), app.game.aids]).toEqual([true, ['review']]);
  });
});
