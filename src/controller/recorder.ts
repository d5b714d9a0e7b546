import { msg } from '@lit/localize';
import type { Game } from '../engine/game.ts';
import { localDate } from '../platform/calendar.ts';
import { askToPersist, isSafariTab } from '../platform/persistence.ts';
import { resultOf } from '../records/result.ts';
import type { WinNews } from '../records/summary.ts';
import { appendEntry, isFirstTime, readSummary } from '../storage/results.ts';

/**
 * Logs a win if the game is over, else a loss, and rejects if it could not be stored. A second call
 * is harmless, and has no news.
 */
export async function recordResult(game: Game, at: number): Promise<WinNews | undefined> {
  const result = resultOf(game, at, localDate(at));
  return result && appendEntry(result);
}

export const readBank = async (): Promise<number> => (await readSummary()).bank;

/** Guards the records now that there is a win to lose. Gives any advice for the player, once ever. */
export async function afterResult(): Promise<string | undefined> {
  askToPersist();
  if (!isSafariTab() || !(await isFirstTime('safari-advice').catch(() => false))) return undefined;
  return msg(
    'Safari may erase your records after a week away. Install the game or save a backup to keep them safe.',
  );
}
