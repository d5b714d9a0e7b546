import 'fake-indexeddb/auto';
import { clear, createStore } from 'idb-keyval';
import * as v from 'valibot';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import {
  factsOf,
  flushFacts,
  mergeFacts,
  readAllFacts,
  unsavedFacts,
} from '../../../src/storage/facts.ts';

const counts = factsOf('count', v.number());
const fact = (id, value, kind = 'count') => ({ kind, id, value });

beforeEach(() => clear(createStore('klondike-facts', 'entries')));
afterEach(() => vi.restoreAllMocks());

test('the first value that a device adds for an id stands', async () => {
  await Promise.all([counts.add('a', 2), counts.add('a', 1)]);
  await counts.add('a', 0);
  expect(await counts.get('a')).toBe(2);
  expect(await counts.get('b')).toBeUndefined();
});

test.each([
  [1, 2],
  [2, 1],
])('merging %i and then %i gives the same value', async (first, second) => {
  await mergeFacts([fact('a', first)]);
  await mergeFacts([fact('a', second)]);
  expect(await counts.all()).toEqual(new Map([['a', 1]]));
});

test('other kinds, and values that the schema refuses, are passed over and kept', async () => {
  const facts = [fact('a', 'text'), fact('b', 1), fact('c', 2, 'counts')];
  await mergeFacts(facts);
  expect(await counts.all()).toEqual(new Map([['b', 1]]));
  expect(await readAllFacts()).toEqual(facts);
});

test('a fact that cannot be stored can be read, and is written later', async () => {
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  await counts.add('a', 1);
  expect([await counts.get('a'), unsavedFacts()]).toEqual([1, [fact('a', 1)]]);
  put.mockRestore();
  await flushFacts();
  expect([unsavedFacts(), await readAllFacts()]).toEqual([[], [fact('a', 1)]]);
});
