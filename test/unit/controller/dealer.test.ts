import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { Dealer } from '../../../src/features/new-game/dealer.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { openApp, settled } from './app.ts';

const settings = { draw: 3, passes: 3, difficulty: 'easy' };
const STARTERS = starterDeals({ ...DEFAULT_RULES, ...settings }, 'easy');

/** A dealer whose solver answers only when the test does it. */
async function visit(options) {
  const app = openApp(options);
  const asked = [];
  const ask = (_, order) => new Promise((answer) => asked.push({ order, answer }));
  const dealer = new Dealer({ controller: app.controller, solver: { ask } });
  await dealer.recall();
  return { app, dealer, asked, chosen: app.state.settings };
}

it('deals no deal twice, on this visit or the next, and then waits for the solver', async () => {
  const { app, dealer: first } = await visit({ settings });
  const games = STARTERS.map(() => {
    app.send('begin', { game: first.atOnce(app.state.settings).game });
    return app.game;
  });
  expect(first.atOnce(app.state.settings)).toBeUndefined();
  expect(games.map(({ start }) => start).toSorted()).toEqual(STARTERS.toSorted());
  expect(new Set(games.map(({ grade }) => grade))).toEqual(new Set(['easy']));

  const { dealer, asked, chosen } = await visit({ settings });
  await vi.waitFor(async () => {
    await dealer.recall();
    expect(dealer.atOnce(chosen)).toBeUndefined();
  }, 20_000);
  const dealt = vi.fn();
  const waiting = dealer.afterWait(chosen).then(dealt);
  await settled();
  expect(dealt).not.toHaveBeenCalled();
  expect(asked[0].order).toMatchObject({ fair: true, difficulty: 'easy' });
  asked[0].answer({ deal: 123_456, grade: 'easy', plan: [] });
  await waiting;
  expect(dealt.mock.calls[0][0].game).toMatchObject({ start: 123_456, grade: 'easy' });
});

it('starts no search at once while starter deals are left', async () => {
  const { dealer, asked, chosen } = await visit();
  await dealer.prepareSoon();
  await settled();
  expect([!!dealer.atOnce(chosen), asked]).toEqual([true, []]);
});
