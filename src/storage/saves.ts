import { getMany, promisifyRequest, set, update } from 'idb-keyval';
import type { Game } from '../engine/game.ts';
import type { Outcome } from '../engine/problems.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.ts';
import { database } from './database.ts';
import type { Unreadable } from './versions.ts';
import { makeSavedGame, parseSavedGame, type SavedGame } from './game-format.ts';
import { makeSavedSettings, parseSavedSettings } from './settings-format.ts';

export const SLOTS = ['ordinary', 'daily'] as const;
export type Slot = (typeof SLOTS)[number];

/** Names one state of a slot's game, so that a tab can tell whether it has seen the latest. */
type Revision = string | undefined;

export interface Saves {
  readonly games: Partial<Record<Slot, { readonly game: Game; readonly revision: Revision }>>;
  /** The game that was last on the table. */
  readonly active: Slot;
  readonly settings?: Settings;
  readonly problem?: Unreadable;
}

type Stored = (SavedGame & { revision?: Revision }) | undefined;

const saves = database('klondike');

/** Moves a value to a key that nothing writes to again. */
const keepAside = (key: string, value: unknown): Promise<unknown> =>
  saves((use) =>
    use('readwrite', (store) => {
      store.put(value, `unreadable-${key}-${Date.now()}`);
      store.delete(key);
      return promisifyRequest(store.transaction);
    }),
  );

/** Reads the games and settings. A damaged value is kept aside, and a newer one left in place. */
export async function readSaves(): Promise<Saves> {
  const keys = ['active', 'settings', ...SLOTS];
  const values = await saves((store) => getMany<unknown>(keys, store));
  let problem: Unreadable | undefined;
  async function read<Value>(
    key: string,
    parse: (value: unknown) => Outcome<Value, Unreadable>,
  ): Promise<Value | undefined> {
    const value = values[keys.indexOf(key)];
    const parsed = value === undefined ? undefined : parse(value);
    if (!parsed || parsed.ok) return parsed?.value;
    problem = parsed.problem;
    // If it cannot be moved it stays, and the writers below refuse to replace it.
    if (problem === 'damaged') await keepAside(key, value).catch(() => undefined);
    return undefined;
  }
  const settings = await read('settings', parseSavedSettings);
  const games: Saves['games'] = {};
  for (const slot of SLOTS) {
    const game = await read(slot, parseSavedGame);
    if (game) games[slot] = { game, revision: (values[keys.indexOf(slot)] as Stored)?.revision };
  }
  return { games, active: values[0] === 'daily' ? 'daily' : 'ordinary', settings, problem };
}

/**
 * Stores a game as revision `next`, and says whether it did. It does not if the slot holds anything
 * but revision `known`. When the two are the same, only the clock moves, and only forwards.
 */
export async function writeGame(
  slot: Slot,
  game: Game,
  known: Revision,
  next: Revision,
): Promise<boolean> {
  const saved = { ...makeSavedGame(game), revision: next };
  let isWritten = false;
  const replace = (stored: Stored): Stored => {
    const isSeen = stored?.version === saved.version && [known, next].includes(stored.revision);
    isWritten = stored === undefined || (isSeen && (!!known || parseSavedGame(stored).ok));
    const isAhead = known === next && stored && stored.elapsedMs > saved.elapsedMs;
    return isWritten && !isAhead ? saved : stored;
  };
  await saves((store) => update<Stored>(slot, replace, store));
  return isWritten;
}

export const writeActive = (slot: Slot): Promise<void> =>
  saves((store) => set('active', slot, store));

/** Changes some settings, leaving the rest as they are stored, perhaps by another tab. */
export function writeSettings(change: Partial<Settings>): Promise<void> {
  const merge = (stored: unknown): unknown => {
    const parsed = parseSavedSettings(stored);
    if (stored !== undefined && !parsed.ok) return stored;
    return makeSavedSettings({ ...(parsed.ok ? parsed.value : DEFAULT_SETTINGS), ...change });
  };
  return saves((store) => update('settings', merge, store));
}
