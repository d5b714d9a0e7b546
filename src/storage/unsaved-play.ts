import * as v from 'valibot';
import { hasEnded, isUnderWay, type Game } from '../engine/game.ts';
import { slotOf, SLOTS, type Slot } from '../engine/kinds.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { Backlog } from './backlog.ts';
import { makeSavedGame, parseSavedGame } from './game-format.ts';

/** Names one state of a slot's game, so that a tab can tell whether it has seen the latest. */
export type Revision = string | undefined;

/** A game that waits to be written. */
export interface GameChange {
  readonly game: Game;
  /** The revision that it will have: its tab's id and a count. There is none when only the clock has moved. */
  readonly revision?: string;
  /** Storage was failing while it was played, so it may hold much that is nowhere else. */
  readonly isDelayed: boolean;
}

/** What one tab has yet to write. */
export interface UnsavedPlay {
  readonly games: Map<Slot, GameChange>;
  /** The revision of each slot that the tab last read or wrote. */
  readonly revisions: Partial<Record<Slot, Revision>>;
  settings?: Partial<Settings>;
  active?: Slot;
}

/** Whether one game has all the turns of another. */
const follows = (longer: Game, shorter: Game): boolean =>
  !shorter.done || `${longer.done?.text}.`.startsWith(`${shorter.done.text}.`);

/** Whether a change comes after a revision that its own tab wrote, perhaps without hearing so. */
export function isLaterOwn({ revision }: GameChange, stored: Revision): boolean {
  const [[tab, count], [storedTab, storedCount]] = [revision, stored].map((each) =>
    String(each).split(' '),
  );
  return tab === storedTab && Number(count) >= Number(storedCount);
}

/** The player has played it or asked for it. Any other game is one that the app happened to deal. */
export const isWanted = (game: Game): boolean => isUnderWay(game) || !game.dealt;

/**
 * Which game keeps a slot, when storage holds one that this tab had not seen. Newer progress is
 * never replaced by older, and only the player can drop one of two games under way.
 */
export function whoKeeps({ game, isDelayed }: GameChange, stored: Game): 'ours' | 'stored' | 'ask' {
  const isSame = game.id === stored.id;
  if (isSame && hasEnded(stored)) return 'stored';
  if (isSame && hasEnded(game)) return 'ours';
  if (!isDelayed || hasEnded(game) || !isWanted(game)) return 'stored';
  if (!isUnderWay(stored)) return 'ours';
  if (!isUnderWay(game) && game.start === stored.start) return 'stored';
  if (isSame && follows(stored, game)) return 'stored';
  return isSame && follows(game, stored) ? 'ours' : 'ask';
}

const copies = new Backlog('play');

/** Keeps a copy of a tab's unsaved play outside IndexedDB, and says whether there is any. */
export function keepCopy(tab: string, { games, ...rest }: UnsavedPlay): boolean {
  const changes = [...games.values()].filter(({ revision }) => revision);
  const isUnsaved = changes.length > 0 || !!rest.settings || !!rest.active;
  const saved = changes.map(({ game, ...change }) => ({ ...change, saved: makeSavedGame(game) }));
  if (isUnsaved) copies.set(tab, { ...rest, games: saved });
  else copies.delete(tab);
  return isUnsaved;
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
function parseCopy(copy: unknown): UnsavedPlay | undefined {
  if (!v.is(CopySchema, copy)) return undefined;
  const games = new Map<Slot, GameChange>();
  for (const { saved, ...change } of copy.games) {
    const game = parseSavedGame(saved);
    if (!game.ok) return undefined;
    games.set(slotOf(game.value), { ...change, game: game.value });
  }
  return { ...copy, games, settings: copy.settings && checked(copy.settings) };
}

/** Takes over the play that one other tab left unsaved. A further copy waits for the next start. */
export function takeCopy(tab: string): UnsavedPlay | undefined {
  for (const [other, copy] of copies.read()) {
    const play = parseCopy(copy);
    if (!play) continue;
    keepCopy(tab, play);
    copies.delete(other);
    return play;
  }
  return undefined;
}
