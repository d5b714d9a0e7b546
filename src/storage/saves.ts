import type { Game } from '../engine/game.ts';
import type { Outcome } from '../engine/problems.ts';
import { SLOTS, type Slot } from '../engine/slots.ts';
import { DEFAULT_SETTINGS, type Settings } from '../settings/settings.ts';
import { database, get } from './database.ts';
import type { Unreadable } from './format.ts';
import { makeSavedGame, parseSavedGame, type SavedGame } from './game-format.ts';
import { makeSavedSettings, parseSavedSettings } from './settings-format.ts';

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

const transact = database('klondike');

const update = <Value>(key: string, change: (stored: Value) => Value): Promise<void> =>
  transact('readwrite', async (store) => {
    store.put(change((await get(store, key)) as Value), key);
  });

/** Moves a value to a key that nothing writes to again. */
const keepAside = (key: string, value: unknown): Promise<unknown> =>
  transact('readwrite', (store) => {
    store.put(value, `unreadable-${key}-${Date.now()}`);
    store.delete(key);
  });

/** Reads the games and settings. A damaged value is kept aside, and a newer one left in place. */
export async function readSaves(): Promise<Saves> {
  const keys = ['active', 'settings', ...SLOTS];
  const values = await transact('readonly', (store) =>
    Promise.all(keys.map((key) => get(store, key))),
  );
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
  return {
    games,
    active: SLOTS.find((slot) => slot === values[0]) ?? SLOTS[0],
    settings,
    problem,
  };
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
  await update(slot, replace);
  return isWritten;
}

export const writeActive = (slot: Slot): Promise<void> => update('active', () => slot);

/** Changes some settings, leaving the rest as they are stored, perhaps by another tab. */
export function writeSettings(change: Partial<Settings>): Promise<void> {
  const merge = (stored: unknown): unknown => {
    const parsed = parseSavedSettings(stored);
    if (stored !== undefined && !parsed.ok) return stored;
    return makeSavedSettings({ ...(parsed.ok ? parsed.value : DEFAULT_SETTINGS), ...change });
  };
  return update('settings', merge);
}
