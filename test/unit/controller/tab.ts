import 'fake-indexeddb/auto';
import { vi } from 'vitest';
import { Clock } from '../../../src/controller/clock.ts';
import { gameOnDeal } from '../../../src/controller/dealer.ts';
import { Games } from '../../../src/controller/games.ts';
import { Marks } from '../../../src/controller/marks.ts';
import { Saver } from '../../../src/controller/effects/saver.ts';
import { Watched } from '../../../src/controller/watched.ts';
import { playTurn } from '../../../src/engine/game.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';
import { unwrap } from '../../support/data.ts';

// A tab in the background hears nothing from the others.
vi.stubGlobal(
  'BroadcastChannel',
  class {
    postMessage() {}
  },
);

/** The controller's state in a new tab, with its clock stopped. A first visit is dealt deal 2. */
export async function openTab() {
  const [saver, clock] = [new Saver(), new Clock()];
  await saver.refresh();
  const games = new Games(saver, clock, () => gameOnDeal(2, DEFAULT_RULES));
  games.pause(true);
  const turn = () => games.put(unwrap(playTurn(games.current, ['s'], '2026-03-01')));
  return {
    games,
    marks: new Marks({}),
    settings: new Watched(DEFAULT_SETTINGS),
    saver,
    clock,
    turn,
  };
}
