import * as v from 'valibot';
import type { Outcome } from '../engine/problems.ts';
import { database, get, getAll, getKeys } from './database.ts';
import { CountSchema, readVersioned, type Unreadable } from './format.ts';

const VERSION = 1;

const PhotoSchema = v.object({
  id: v.pipe(v.string(), v.nonEmpty()),
  /** When it was added, in milliseconds since 1970. */
  added: CountSchema,
  type: v.literal('image/jpeg'),
  /** Not a Blob, which Safari cannot store in a private window. */
  data: v.instance(ArrayBuffer),
});

export type Photo = Readonly<v.InferOutput<typeof PhotoSchema>>;

const transact = database('klondike-photos');

export const parseSavedPhoto = (value: unknown): Outcome<Photo, Unreadable> =>
  readVersioned(value, VERSION, PhotoSchema);

const readable = (saved: unknown[]): Photo[] =>
  saved.map(parseSavedPhoto).flatMap((photo) => (photo.ok ? [photo.value] : []));

/** The photos, oldest first. A damaged or newer record is passed over, and stays as it is. */
export async function listPhotos(): Promise<Photo[]> {
  const saved = await transact('readonly', (store) => getAll(store));
  return readable(saved).sort((one, other) => one.added - other.added);
}

export async function readPhoto(id: string): Promise<Photo | undefined> {
  return readable([await transact('readonly', (store) => get(store, id))])[0];
}

/** Adds the photos whose ids are not taken: all of them, or none. No record is ever overwritten. */
export const mergePhotos = (incoming: readonly Photo[]): Promise<void> =>
  transact('readwrite', async (store) => {
    const taken = new Set(await getKeys(store));
    for (const { id, added, type, data } of incoming) {
      if (!taken.has(id)) store.add({ version: VERSION, id, added, type, data }, id);
      taken.add(id);
    }
  });

export const removePhoto = (id: string): Promise<void> =>
  transact('readwrite', (store) => void store.delete(id));
