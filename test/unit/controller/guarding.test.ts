import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { parseCard } from '../../../src/engine/cards.ts';
import * as reminding from '../../../src/features/backup/reminding.ts';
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
