import 'fake-indexeddb/auto';
import { clear, createStore, get, set } from 'idb-keyval';
import { beforeEach, expect, test } from 'vitest';
import {
  addPhoto,
  listPhotos,
  PHOTO_LIMITS,
  mergePhotos,
  readPhoto,
  removePhoto,
} from '../../../src/storage/photos.ts';

const store = createStore('klondike-photos', 'entries');
const photo = (id, added, byte = 1) => ({
  id,
  added,
  type: 'image/jpeg',
  data: Uint8Array.of(byte).buffer,
});

beforeEach(() => clear(store));

test('a version 1 record is read, and is what is written', async () => {
  const data = Uint8Array.of(0xff, 0xd8).buffer;
  const record = { version: 1, id: 'a', added: 1700000000000, type: 'image/jpeg', data };
  await set('a', record, store);
  const [read] = await listPhotos();
  await removePhoto('a');
  expect(await readPhoto('a')).toBeUndefined();
  await mergePhotos([read]);
  expect(await get('a', store)).toEqual(record);
});

test('merging goes by id, keeps what is there, and lists the oldest first', async () => {
  await mergePhotos([photo('a', 2)]);
  await mergePhotos([photo('a', 5, 9), photo('b', 1), photo('b', 7, 9)]);
  expect(await listPhotos()).toEqual([photo('b', 1), photo('a', 2)]);
});

test('no photo is added beyond the limits, but a restore brings every one', async () => {
  const full = Array.from({ length: PHOTO_LIMITS.count }, (_, index) => photo(`${index}`, index));
  await mergePhotos(full.slice(1));
  const large = { ...photo('large', 0), data: new ArrayBuffer(PHOTO_LIMITS.megabytes * 1e6) };
  const added = [await addPhoto(large), await addPhoto(full[0]), await addPhoto(photo('more', 0))];
  expect(added).toEqual([false, true, false]);
  await mergePhotos([photo('restored', 0)]);
  expect(await listPhotos()).toHaveLength(PHOTO_LIMITS.count + 1);
});

test.each([
  ['damaged', { version: 1, ...photo('a', 1), data: 'text' }],
  ['newer', { version: 2, ...photo('a', 1) }],
  ['mistyped', { version: 1, ...photo('a', 1), type: 'image/svg+xml' }],
])('a %s record is passed over and left as it is', async (_, record) => {
  await set('a', record, store);
  await mergePhotos([photo('a', 3), photo('b', 4)]);
  expect(await listPhotos()).toEqual([photo('b', 4)]);
  expect(await readPhoto('a')).toBeUndefined();
  expect(await get('a', store)).toEqual(record);
});
