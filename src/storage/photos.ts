import * as v from 'valibot';
import { fail, type Outcome } from '../engine/problems.ts';
import { tellChange } from './changes.ts';
import { database, get, getAll, getKeys } from './database.ts';
import { CountSchema, IdSchema, readVersioned, type Unreadable } from './format.ts';

const VERSION = 1;

/** No photo can be added beyond these, which keeps a backup small enough for a phone. */
export const PHOTO_LIMITS = { count: 20, megabytes: 40 } as const;

const PhotoSchema = v.object({
  id: IdSchema,
  /** When it was added, in milliseconds since 1970. */
  added: CountSchema,
  type: v.literal('image/jpeg'),
  /** Not a Blob, which Safari cannot store in a private window. */
  data: v.instance(ArrayBuffer),
});

export type Photo = Readonly<v.InferOutput<typeof PhotoSchema>>;

export const parseSavedPhoto = (value: unknown): Outcome<Photo, Unreadable> =>
  readVersioned(value, VERSION, PhotoSchema);

const JPEG = { start: '\xff\xd8', end: '\xff\xd9' };
/** Few enough bytes to pass as the arguments of one call. */
const CHUNK = 8192;

/**
 * A photo as a backup holds it: the stored record, with its bytes in base64. Version 1.0.0 restored
 * photos that were cut off, and these get the marks that they lack.
 */
export function encodePhoto({ data, ...fields }: Photo): object {
  const bytes = new Uint8Array(data);
  let text = '';
  for (let start = 0; start < bytes.length; start += CHUNK) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + CHUNK));
  }
  if (!text.startsWith(JPEG.start)) text = JPEG.start + text;
  if (!text.endsWith(JPEG.end)) text += JPEG.end;
  return { version: VERSION, ...fields, data: btoa(text) };
}

export function decodePhoto(value: unknown): Outcome<Photo, Unreadable> {
  const encoded = readVersioned(value, VERSION, v.looseObject({ data: v.string() }));
  if (!encoded.ok) return encoded;
  let text: string;
  try {
    text = atob(encoded.value.data);
  } catch {
    return fail('damaged');
  }
  if (!text.startsWith(JPEG.start) || !text.endsWith(JPEG.end)) return fail('damaged');
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = text.charCodeAt(index);
  return parseSavedPhoto({ ...encoded.value, data: bytes.buffer });
}

const transact = database('klondike-photos');

const readable = (saved: unknown[]): Photo[] =>
  saved.map(parseSavedPhoto).flatMap((photo) => (photo.ok ? [photo.value] : []));

/** The photos, oldest first. A damaged or newer record is passed over, and stays as it is. */
export async function listPhotos(): Promise<Photo[]> {
  const saved = await transact('readonly', (store) => getAll(store));
  return readable(saved).sort((one, other) => one.added - other.added);
}

export const listPhotoIds = async (): Promise<string[]> =>
  (await transact('readonly', (store) => getKeys(store))).map(String);

export async function readPhoto(id: string): Promise<Photo | undefined> {
  return readable([await transact('readonly', (store) => get(store, id))])[0];
}

async function addMissing(store: IDBObjectStore, incoming: readonly Photo[]): Promise<void> {
  const taken = new Set(await getKeys(store));
  for (const { id, added, type, data } of incoming) {
    if (!taken.has(id)) store.add({ version: VERSION, id, added, type, data }, id);
    taken.add(id);
  }
}

/** Adds a new photo if the limits allow it, and says whether they did. */
export async function addPhoto(photo: Photo): Promise<boolean> {
  const isAdded = await transact('readwrite', async (store) => {
    const photos = [...readable(await getAll(store)).filter(({ id }) => id !== photo.id), photo];
    const bytes = photos.reduce((sum, { data }) => sum + data.byteLength, 0);
    const fits = photos.length <= PHOTO_LIMITS.count && bytes <= PHOTO_LIMITS.megabytes * 1e6;
    if (fits) await addMissing(store, [photo]);
    return fits;
  });
  if (isAdded) tellChange('photos');
  return isAdded;
}

/** Brings back photos that the player had, whatever the limits: all of them, or none. */
export async function mergePhotos(incoming: readonly Photo[]): Promise<void> {
  await transact('readwrite', (store) => addMissing(store, incoming));
  tellChange('photos');
}

export async function removePhoto(id: string): Promise<void> {
  await transact('readwrite', (store) => void store.delete(id));
  tellChange('photos');
}
