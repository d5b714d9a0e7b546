import * as v from 'valibot';
import { succeed, type Outcome } from '../engine/problems.ts';
import { slotOf, SLOTS, type Slot } from '../engine/kinds.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { readVersioned, type Unreadable } from './format.ts';
import { parseSavedGame } from './game-format.ts';
import { SETTINGS_VERSION } from './save-writer.ts';
import type { GameChange, UnsavedPlay } from './unsaved-play.ts';

export function parseSavedSettings(value: unknown): Outcome<Settings, Unreadable> {
  const saved = readVersioned(value, SETTINGS_VERSION, v.looseObject({}));
  return saved.ok ? succeed(toSettings(saved.value)) : saved;
}

const CopySchema = v.object({
  games: v.array(
    v.object({ saved: v.unknown(), revision: v.optional(v.string()), isDelayed: v.boolean() }),
  ),
  revisions: v.record(v.picklist(SLOTS), v.optional(v.string())),
  settings: v.optional(v.record(v.string(), v.unknown())),
  active: v.optional(v.picklist(SLOTS)),
});

const checked = (change: Readonly<Record<string, unknown>>): Partial<Settings> =>
  Object.fromEntries(Object.entries(toSettings(change)).filter(([name]) => name in change));

/** The unsaved play in a copy, if all of it can be read. */
export function parseCopy(copy: unknown): UnsavedPlay | undefined {
  if (!v.is(CopySchema, copy)) return undefined;
  const games = new Map<Slot, GameChange>();
  for (const { saved, ...change } of copy.games) {
    const game = parseSavedGame(saved);
    if (!game.ok) return undefined;
    games.set(slotOf(game.value), { ...change, game: game.value });
  }
  return { ...copy, games, settings: copy.settings && checked(copy.settings) };
}
