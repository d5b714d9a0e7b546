import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { parseCard } from '../../../src/engine/cards.ts';
import * as reminding from '../../../src/features/backup/reminding.ts';
import { REMIND_AFTER } from '../../../src/features/backup/reminders.ts';
import { addResult, flushResults } from '../../../src/storage/unsaved-results.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { loss } from '../records/samples.ts';
import { dealOf, openApp } from './app.ts';

it('asks the browser to keep the records once a step of the Journey is done', () => {
  const persist = vi.fn(async () => true);
  vi.stubGlobal('navigator', { storage: { persist }, userAgent: '' });
  const goal = { up: [parseCard('AS')] };
  const kind = { name: 'step', number: 2, goal, limit: null, isOpen: false };
  const app = openApp({ game: dealOf(1, {}, { kind }), features: [reminding] });
  app.play('s');
  expect(persist).not.toHaveBeenCalled();
  app.play('AS-f');
  expect(persist).toHaveBeenCalledOnce();
});

it('reminds a player of backups after many games, until the next game’s first move', async () => {
  vi.stubGlobal('navigator', { storage: { persist: async () => true }, userAgent: '' });
  for (let deal = 1; deal <= REMIND_AFTER.results; deal++) addResult(loss({ deal }));
  await flushResults();
  const app = openApp({ game: dealOf(26, WON_GAME.start.rules), features: [reminding] });
  app.play(...WON_GAME.moves);
  app.send('begin', { game: dealOf(2) });
  await vi.waitFor(() => expect(app.notice).toContain('A backup keeps them safe.'), 10_000);
  app.play('s');
  expect(app.notice).toBeUndefined();
});
