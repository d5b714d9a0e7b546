import {
  hasEnded,
  hasWon,
  isUnderWay,
  sameProgress,
  stackOf,
  type Game,
} from '../../engine/game.ts';
import { replay } from '../../engine/replay.ts';
import { slotOf, type Slot } from '../../engine/kinds.ts';
import { counts, resultsIn, toLog, type Placed } from '../../records/log.ts';
import { linkOf, nameOf, type Entry, type Result } from '../../records/result.ts';

/** Why a file cannot be restored. `number` counts from 1. */
export type BackupProblem =
  | { readonly cause: 'too-large'; readonly megabytes: number }
  | { readonly cause: 'unreadable' | 'empty' | 'foreign' | 'zipped' | 'newer' }
  | { readonly cause: 'broken' | 'bad-settings' }
  | { readonly cause: 'bad-result' | 'bad-game' | 'bad-photo'; readonly number: number };

/** What a device or a backup holds. */
export interface Holdings {
  readonly entries: readonly Entry[];
  readonly games: readonly Game[];
  /** The slot of the game on the table. */
  readonly active: Slot;
}

/** A game in a backup, and the one under way on this device whose place it would take. */
export interface Arrival {
  readonly game: Game;
  readonly rival?: Game;
}

/** What restoring a backup would do. */
export interface RestorePlan {
  readonly results: number;
  readonly newResults: number;
  /** How many games that count here now would be hidden, by a reset on a device that had them. */
  readonly hidden: number;
  readonly arrivals: readonly Arrival[];
  /** Games under way here that the backup has won, as they ended. */
  readonly finished: readonly Game[];
  /** The slot to put on the table, unless the game there stays. */
  readonly show?: Slot;
}

function asWon(game: Game, win: Result): Game[] {
  const { record } = linkOf(win);
  const end = replay(record);
  if (!end.ok) return [];
  const done = stackOf(record.moves.map((move) => [move]));
  const elapsedMs = win.seconds * 1000;
  const won = { ...game, step: end.value, done, undone: undefined, elapsedMs, aids: win.aids };
  return hasWon(won) ? [won] : [];
}

const countedIds = (results: readonly Placed[]): string[] =>
  results.filter((result) => counts(result, 'statistics')).map(({ id }) => id);

export function planRestore(backup: Holdings, device: Holdings): RestorePlan {
  const ours = resultsIn(toLog(device.entries));
  const merged = resultsIn(toLog([...device.entries, ...backup.entries]));
  const resultOf = (game: Game): Result | undefined => merged.find(({ id }) => id === game.id);

  // A game that was only given up elsewhere can still be won here.
  const finished = device.games.filter(isUnderWay).flatMap((game) => {
    const result = resultOf(game);
    return result?.kind === 'win' ? asWon(game, result) : [];
  });
  const playingIn = (slot: Slot): Game | undefined =>
    device.games.find(
      (game) =>
        slotOf(game) === slot && isUnderWay(game) && !finished.some(({ id }) => id === game.id),
    );
  const arrivals = backup.games
    .filter((game) => !hasEnded(game) && !resultOf(game))
    .filter((game) => !device.games.some((kept) => sameProgress(kept, game)))
    .map((game) => ({ game, rival: playingIn(slotOf(game)) }))
    .filter(({ game, rival }) => !rival || isUnderWay(game));

  const isArriving = arrivals.some(({ game }) => slotOf(game) === backup.active);
  const known = new Set(ours.map(nameOf));
  const stillCounted = new Set(countedIds(merged));
  return {
    results: resultsIn(toLog(backup.entries)).length,
    newResults: merged.filter((result) => !known.has(nameOf(result))).length,
    hidden: countedIds(ours).filter((id) => !stillCounted.has(id)).length,
    arrivals,
    finished,
    show: isArriving && !playingIn(device.active) ? backup.active : undefined,
  };
}
