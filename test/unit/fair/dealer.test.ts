import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { Dealer } from '../../../src/features/new-game/dealer.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { openApp, settled } from '../controller/app.ts';

const settings = { draw: 3, passes: 3, difficulty: 'easy' };
const STARTERS = starterDeals({ ...DEFAULT_RULES, ...settings }, 'easy');

/** A dealer whose solver answers only when the test does it. */
function visit() {
  const app = openApp({ settings });
  const asked = [];
  const ask = (_, order) => new Promise((answer) => asked.push({ order, answer }));
  const dealer = new Dealer({ controller: app.controller, solver: { ask } });
  function newGame() {
    app.send('begin', { game: dealer.next() });
    dealer.prepare();
    return app.game;
  }
  return { dealer, asked, newGame };
}

it('deals no deal twice, on this visit or the next, and then waits for the solver', async () => {
  const first = visit();
  const games = STARTERS.map(first.newGame);
  expect(games.map(({ start }) => start).toSorted()).toEqual(STARTERS.toSorted());
  expect(new Set(games.map(({ grade }) => grade))).toEqual(new Set(['easy']));

  const { dealer, asked, newGame } = visit();
  await dealer.prepareSoon();
  await vi.waitFor(() => expect(STARTERS).not.toContain(dealer.next().start), { timeout: 10_000 });
  const ready = vi.fn();
  dealer.whenReady(ready);
  await settled();
  expect(ready).not.toHaveBeenCalled();
  expect(asked[0].order).toMatchObject({ fair: true, difficulty: 'easy' });
  asked[0].answer({ deal: 123_456, grade: 'easy', plan: [] });
  await vi.waitFor(() => expect(ready).toHaveBeenCalled());
  expect(newGame()).toMatchObject({ start: 123_456, grade: 'easy' });
});

it('starts no search at once while starter deals are left', async () => {
  const app = openApp();
  const ask = vi.fn();
  const dealer = new Dealer({ controller: app.controller, solver: { ask } });
  const begin = vi.fn();
  await dealer.prepareSoon();
  dealer.whenReady(begin);
  expect([begin.mock.calls.length, ask.mock.calls.length]).toEqual([1, 0]);
});
