import { hasEnded, isUnderWay, sameProgress, type Game } from '../../engine/game.ts';
import { slotOf, type Slot } from '../../engine/kinds.ts';
import { asEnded } from '../../records/ended-game.ts';
import { standing } from '../../records/log.ts';
import { hiddenOnlyHere, newResults } from '../../records/merge.ts';
import type { Entry } from '../../records/result.ts';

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
  /** It takes the place unless the player says no. */
  readonly isPreferred: boolean;
}

/** What restoring a backup would do. */
export interface RestorePlan {
  /** The backup's entries that are to be merged. */
  readonly entries: readonly Entry[];
  readonly results: number;
  readonly newResults: number;
  /** How many games the backup shows that a reset hides here. */
  readonly hidden: number;
  readonly arrivals: readonly Arrival[];
  /** Games under way here that the backup has won, as they ended. */
  readonly finished: readonly Game[];
  /** The slot to put on the table, unless the game there stays. */
  readonly show?: Slot;
  /** The device has only been tried out, so the backup's settings are wanted. */
  readonly isFresh: boolean;
}

/** A game with fewer moves was only tried, as on a new phone before its backup is found. */
const TRIED_MOVES = 10;

export function planRestore(backup: Holdings, device: Holdings): RestorePlan {
  const underWay = device.games.filter(isUnderWay);
  // A game that was only given up elsewhere goes on here, and will have a result of its own.
  const entries = backup.entries.filter(
    ({ kind, id }) => kind !== 'loss' || !underWay.some((game) => game.id === id),
  );
  const results = new Map(standing([...device.entries, ...entries]).map((each) => [each.id, each]));
  const finished = underWay.flatMap((game) => {
    const result = results.get(game.id);
    return (result?.kind === 'win' && asEnded(game, result)) || [];
  });
  const playingIn = (slot: Slot): Game | undefined =>
    underWay.find((game) => slotOf(game) === slot && !finished.some(({ id }) => id === game.id));
  const isTried = (game: Game | undefined): boolean => !game || game.step.count < TRIED_MOVES;

  const arrivals = backup.games
    .filter((game) => !hasEnded(game) && !results.has(game.id))
    .filter((game) => !device.games.some((kept) => sameProgress(kept, game)))
    .map((game) => {
      const rival = playingIn(slotOf(game));
      const isPreferred = isTried(rival) && game.step.count >= (rival?.step.count ?? 0);
      return { game, rival, isPreferred };
    })
    .filter(({ game, rival }) => !rival || isUnderWay(game));

  const isArriving = arrivals.some(({ game }) => slotOf(game) === backup.active);
  const { statistics, bank } = hiddenOnlyHere(device.entries, entries);
  return {
    entries,
    results: standing(backup.entries).length,
    newResults: newResults(device.entries, entries).length,
    hidden: new Set([...statistics, ...bank]).size,
    arrivals,
    finished,
    show: isArriving && isTried(playingIn(device.active)) ? backup.active : undefined,
    isFresh: standing(device.entries).every(
      ({ kind, moves }) => kind === 'loss' && moves < TRIED_MOVES,
    ),
  };
}
