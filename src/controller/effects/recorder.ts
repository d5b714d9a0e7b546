import { msg } from '@lit/localize';
import type { Game } from '../../engine/game.ts';
import { localDate } from '../../platform/calendar.ts';
import { askToPersist, isSafariTab } from '../../platform/persistence.ts';
import { toLog, type Log } from '../../records/log.ts';
import { resultOf } from '../../records/result.ts';
import type { WinNews } from '../../records/summary.ts';
import { appendEntry, isFirstTime, readLog, readSummary } from '../../storage/results.ts';
import { describeUnread, noStorage } from '../../text/records.ts';

/**
 * Logs a win if the game is over, else a loss, and rejects if it could not be stored. A second call
 * is harmless, and has no news.
 */
export async function recordResult(game: Game, at: number): Promise<WinNews | undefined> {
  const result = resultOf(game, at, localDate(at));
  return result && appendEntry(result);
}

export const readBank = async (): Promise<number> => (await readSummary()).bank;

/** The whole log, and a warning if any of it cannot be read. With no storage there is no log. */
export async function readRecords(): Promise<{ log?: Log; warning: string }> {
  try {
    const { entries, damaged, newer } = await readLog();
    return { log: toLog(entries), warning: describeUnread(damaged, newer) };
  } catch {
    return { warning: noStorage() };
  }
}

/** Guards the records now that there is a win to lose. Gives any advice for the player, once ever. */
export async function afterResult(): Promise<string | undefined> {
  askToPersist();
  if (!isSafariTab() || !(await isFirstTime('safari-advice').catch(() => false))) return undefined;
  return msg(
    'Safari may erase your records after a week away. Install the game or save a backup to keep them safe.',
  );
}
