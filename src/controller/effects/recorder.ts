import { toLog, type Log } from '../../records/log.ts';
import { readLog } from '../../storage/results.ts';
import { describeUnread, noStorage } from '../../text/records.ts';

/** The whole log, and a warning if any of it cannot be read. With no storage there is no log. */
export async function readRecords(): Promise<{ log?: Log; warning: string }> {
  try {
    const { entries, damaged, newer } = await readLog();
    return { log: toLog(entries), warning: describeUnread(damaged, newer) };
  } catch {
    return { warning: noStorage() };
  }
}
