// What the player has been told on this device, and when they last saved a backup. No backup has it.
import * as v from 'valibot';
import { DAY_MS, type LocalDate } from '../../engine/dates.ts';
import { get } from '../../storage/database.ts';
import { CountSchema, DateSchema } from '../../storage/format.ts';
import { transact } from '../../storage/log-store.ts';

/** True the first time that it is called with this name, in any tab. */
export const isFirstTime = (name: string): Promise<boolean> =>
  transact('readwrite', async (store) => {
    if (await get(store, name)) return false;
    store.put(true, name);
    return true;
  });

/** Both must have passed since the last backup or reminder. */
export const REMIND_AFTER = { results: 50, days: 60 } as const;

const KEY = 'backup-reminder';
const MarkSchema = v.object({ results: CountSchema, at: v.number() });

/** A moment, and how many results the device had then. */
type Mark = v.InferOutput<typeof MarkSchema>;

const LAST_BACKUP = 'last-backup';

/** Only for a backup that is known to exist. */
export const noteBackup = (now: Mark, savedOn: LocalDate): Promise<void> =>
  transact('readwrite', (store) => {
    store.put(now, KEY);
    store.put(savedOn, LAST_BACKUP);
  });

export async function readLastBackup(): Promise<LocalDate | undefined> {
  const date = await transact('readonly', (store) => get(store, LAST_BACKUP));
  return v.is(DateSchema, date) ? date : undefined;
}

/** Whether to remind the player of backups now. A yes starts the wait for the next. */
export const claimBackupReminder = (now: Mark): Promise<boolean> =>
  transact('readwrite', async (store) => {
    const saved = await get(store, KEY);
    const last = v.is(MarkSchema, saved) ? saved : { results: 0, at: -Infinity };
    const isDue =
      now.results - last.results >= REMIND_AFTER.results &&
      Math.abs(now.at - last.at) >= REMIND_AFTER.days * DAY_MS;
    if (isDue) store.put(now, KEY);
    return isDue;
  });
