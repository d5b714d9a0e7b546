import { getMany, set } from 'idb-keyval';
import type { Game } from '../engine/game.ts';
import type { Outcome } from '../engine/problems.ts';
import { slotOf, SLOTS, type Slot } from '../engine/kinds.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.ts';
import { database, fieldsOf, get, type Fields } from './database.ts';
import type { Unreadable } from './format.ts';
import { GAME_VERSION, makeSavedGame, parseSavedGame } from './game-format.ts';
import { makeSavedSettings, parseSavedSettings, SETTINGS_VERSION } from './settings-format.ts';
import type { Revision } from './unsaved-play.ts';

export interface StoredGame {
  readonly game: Game;
  readonly revision: Revision;
}

export interface Saves {
  readonly games: Partial<Record<Slot, StoredGame>>;
  /** The slot of the game that was last on the table. */
  readonly active: Slot;
  readonly settings?: Settings;
  readonly problem?: Unreadable;
  /** Some of it is stored in version 1 of its format. */
  readonly isOld: boolean;
}

/** In version 1, this holds the settings that `settings` may lack. */
const SETTINGS_COPY = 'settings-copy';

const transact = database('klondike');

/** Moves a value to a key that nothing writes to again, unless it has been replaced meanwhile. */
const keepAside = (key: string, parse: (value: unknown) => { ok: boolean }): Promise<void> =>
  transact('readwrite', async (store) => {
    const value = await get(store, key);
    if (value === undefined || parse(value).ok) return;
    store.put(value, `unreadable-${key}-${Date.now()}`);
    store.delete(key);
  });

const withCopy = (settings: unknown, copy: unknown): Fields => ({
  ...fieldsOf(copy),
  version: undefined,
  ...fieldsOf(settings),
});

/** Reads the games and settings. A damaged value is kept aside, and a newer one left in place. */
export async function readSaves(): Promise<Saves> {
  const keys = ['active', 'settings', SETTINGS_COPY, ...SLOTS];
  const values = await getMany<unknown>(keys, transact);
  const valueAt = (key: string): unknown => values[keys.indexOf(key)];
  let problem: Unreadable | undefined;
  let isOld = false;
  async function read<Value>(
    key: string,
    parse: (value: unknown) => Outcome<Value, Unreadable>,
  ): Promise<Value | undefined> {
    const parsed = valueAt(key) === undefined ? undefined : parse(valueAt(key));
    isOld ||= !!parsed?.ok && fieldsOf(valueAt(key)).version === 1;
    if (!parsed || parsed.ok) return parsed?.value;
    problem = parsed.problem;
    // If it cannot be moved it stays, and the writers below refuse to replace it.
    if (problem === 'damaged') await keepAside(key, parse).catch(() => undefined);
    return undefined;
  }
  const settings = await read('settings', (value) =>
    parseSavedSettings(withCopy(value, valueAt(SETTINGS_COPY))),
  );
  const games: Saves['games'] = {};
  for (const slot of SLOTS) {
    const game = await read(slot, parseSavedGame);
    if (game) games[slot] = { game, revision: fieldsOf(valueAt(slot)).revision as Revision };
  }
  const active = SLOTS.find((slot) => slot === valueAt('active')) ?? SLOTS[0];
  return { games, active, settings, problem, isOld };
}

/** Stores what is in version 1 in today's version, which no earlier release will write over. */
export const migrateSaves = (): Promise<void> =>
  transact('readwrite', async (store) => {
    for (const slot of SLOTS) {
      const stored = fieldsOf(await get(store, slot));
      const game = stored.version === 1 ? parseSavedGame(stored) : undefined;
      if (game?.ok) store.put({ ...makeSavedGame(game.value), revision: stored.revision }, slot);
    }
    const settings = withCopy(await get(store, 'settings'), await get(store, SETTINGS_COPY));
    if (settings.version !== 1) return;
    store.put({ ...settings, version: SETTINGS_VERSION }, 'settings');
    store.delete(SETTINGS_COPY);
  });

/**
 * Stores a game as revision `next`, with no wait for the disk, and says whether it did. It does not if the slot holds anything
 * but the game that was `seen`. When that has the same revision, only the clock moves, and only on.
 */
export const writeGame = (
  game: Game,
  next: Revision,
  seen?: { revision: Revision },
): Promise<boolean> =>
  transact(
    'readwrite',
    async (store) => {
      const saved = makeSavedGame(game);
      const stored = await get(store, slotOf(game));
      const { version, revision, elapsedMs } = fieldsOf(stored);
      const isSeen = Number(version) <= GAME_VERSION && seen && revision === seen.revision;
      if (stored !== undefined && !isSeen) return false;
      const isBehind = revision === next && Number(elapsedMs) > game.elapsedMs;
      if (!isBehind) store.put({ ...saved, revision: next }, slotOf(game));
      return true;
    },
    'relaxed',
  );

export const writeActive = (slot: Slot): Promise<void> => set('active', slot, transact);

/** Changes some settings, leaving the rest as they are stored, perhaps by another tab. */
export const writeSettings = (change: Partial<Settings>): Promise<void> =>
  transact('readwrite', async (store) => {
    const before = fieldsOf((await get(store, 'settings')) ?? makeSavedSettings(DEFAULT_SETTINGS));
    if (Number(before.version) <= SETTINGS_VERSION) store.put({ ...before, ...change }, 'settings');
  });
