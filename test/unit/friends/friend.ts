import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { createStore, setMany } from 'idb-keyval';
import { vi } from 'vitest';
import { all } from '../../../src/app/happenings.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { parseOpening } from '../../../src/engine/opening.ts';
import { resultOf } from '../../../src/records/result.ts';
import { dealOf, openApp } from '../controller/app.ts';

export const linkIn = (text) => parseOpening(`#${text}`, DEFAULT_RULES).value.link;

/** A player with a device of their own. `databases` holds `[key, value]` pairs to start with. */
export async function friend(databases = {}) {
  vi.stubGlobal('BroadcastChannel', undefined);
  vi.stubGlobal('indexedDB', new IDBFactory());
  for (const [name, pairs] of Object.entries(databases))
    await setMany(pairs, createStore(name, 'entries'));
  vi.resetModules();
  const parts = {
    ...(await import('../../../src/features/friends/exchange.ts')),
    ...(await import('../../../src/features/friends/matches.ts')),
    ...(await import('../../../src/features/friends/store.ts')),
    ...(await import('../../../src/storage/results.ts')),
    ...(await import('../../../src/storage/unsaved-results.ts')),
  };
  // Each database stays with the factory that first opened it.
  await Promise.all([parts.listMessages(), parts.readLog()]);

  const app = openApp();
  let last;
  app.controller.subscribe((change) => {
    for (const { game } of [...all(change, 'won'), ...all(change, 'lost')]) {
      parts.addResult(resultOf(game, Date.now(), app.state.today));
      last = game;
    }
  });
  const deal = (number, rules) =>
    app.send('begin', { game: dealOf(number, rules), ending: app.game });
  const sign = (share, name) => share && makeShortLink({ ...share.link, name });
  const share = async (kind, name) =>
    sign(
      (await parts.readShares(app.state, last)).find((each) => each.kind === kind),
      name,
    );
  return {
    ...parts,
    app,
    deal,
    /** Plays moves on the game that is on the table, in this many seconds. */
    async play([first, ...rest], seconds = 0) {
      app.play(first);
      app.wait(seconds * 1000);
      app.play(...rest);
      await parts.flushResults();
    },
    async giveUp() {
      deal(1);
      await parts.flushResults();
    },
    restart: () => app.send('restart', { game: app.game, nextId: 'unused' }),
    /** The links that Share gives for the game that ended last. */
    post: (name) => share('challenge', name),
    answer: (name) => share('answer', name),
    async open(text) {
      const link = linkIn(text);
      await parts.receive(app.state, link);
      return parts.readSides(app.state, link);
    },
    friends: (shown = 20) => parts.readFriends(app.state, shown),
    async tallies() {
      const tallies = parts.talliesOf((await this.friends()).matches);
      return tallies.map(({ name, won, lost, tied }) => [name, won, lost, tied]);
    },
  };
}
