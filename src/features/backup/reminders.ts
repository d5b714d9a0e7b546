import * as v from 'valibot';
import { DAY_MS } from '../../engine/dates.ts';
import { database, get } from '../../storage/database.ts';
import { CountSchema } from '../../storage/format.ts';

// What the player has been told on this device. Backups do not carry it.
const transact = database('klondike-results');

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

export const noteBackup = (now: Mark): Promise<void> =>
  transact('readwrite', (store) => void store.put(now, KEY));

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
