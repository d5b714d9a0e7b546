import { isUnderWay, type Game } from '../engine/game.ts';
import { newEntries, resultsIn, sinceReset, toLog, type Log } from './log.ts';
import type { Entry, Reset } from './result.ts';

/** Why a file cannot be restored. `number` counts from 1. */
export type BackupProblem =
  | { readonly cause: 'too-large'; readonly megabytes: number }
  | { readonly cause: 'unreadable' | 'empty' | 'foreign' | 'newer' | 'broken' | 'bad-settings' }
  | { readonly cause: 'bad-result' | 'bad-game' | 'bad-photo'; readonly number: number };

/** What a device or a backup holds. */
export interface Holdings {
  readonly entries: readonly Entry[];
  readonly games: readonly Game[];
}

/** A game under way in a backup, and the one on this device whose place it would take. */
export interface Arrival {
  readonly game: Game;
  readonly rival?: Game;
}

/** What restoring a backup would do. */
export interface RestorePlan {
  readonly results: number;
  readonly newResults: number;
  readonly arrivals: readonly Arrival[];
  /** The entries that would undo each reset of one side that hides games which the other counts. */
  readonly undoResets: readonly Reset[];
}

const isDaily = (game: Game): boolean => game.daily !== undefined;

const isSameProgress = (a: Game, b: Game): boolean =>
  a.id === b.id && a.done?.text === b.done?.text;

/** A game that has ended since, or that is here already, has nothing to bring. */
function arrivalsOf(incoming: readonly Game[], here: readonly Game[], merged: Log): Arrival[] {
  return incoming
    .filter((game) => isUnderWay(game) && !merged.some(({ id }) => id === game.id))
    .filter((game) => !here.some((kept) => isSameProgress(kept, game)))
    .map((game) => ({
      game,
      rival: here.find((kept) => isUnderWay(kept) && isDaily(kept) === isDaily(game)),
    }));
}

function resetsThatHide(side: Log, merged: Log, of: Reset['of']): Reset[] {
  const first = sinceReset(side, of).find(
    ({ rules }) => of !== 'bank' || rules.scoring === 'vegas',
  );
  const later = first ? merged.slice(merged.findIndex(({ id }) => id === first.id)) : [];
  return later.filter((entry) => entry.kind === 'reset').filter((reset) => reset.of === of);
}

export function planRestore(backup: Holdings, device: Holdings): RestorePlan {
  const [theirs, ours] = [toLog(backup.entries), toLog(device.entries)];
  const merged = toLog([...device.entries, ...backup.entries]);
  const hiding = [theirs, ours].flatMap((side) => [
    ...resetsThatHide(side, merged, 'statistics'),
    ...resetsThatHide(side, merged, 'bank'),
  ]);
  return {
    results: resultsIn(theirs).length,
    newResults: newEntries(backup.entries, device.entries).filter(({ kind }) => kind !== 'reset')
      .length,
    arrivals: arrivalsOf(backup.games, device.games, merged),
    undoResets: [...new Set(hiding)].map((reset) => ({ ...reset, undone: true })),
  };
}
