import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { readCounts, readSharpEye } from '../../../src/features/achievements/counts.ts';
import { mergeFacts } from '../../../src/storage/facts.ts';
import { times } from '../records/samples.ts';

const report = (id, accuracy, won) => ({ kind: 'report', id, value: { accuracy, won } });

test('counting for achievements reads no rating, and no more facts than a goal needs', async () => {
  await mergeFacts(times(300, (at) => ({ kind: 'par', id: String(at), value: true })));
  await mergeFacts(times(300, (at) => report(String(at), 50, true)));
  const spies = ['getAll', 'getAllKeys'].map((name) => vi.spyOn(IDBObjectStore.prototype, name));
  expect(await readCounts(new Map())).toMatchObject({ pars: 100 });
  const read = spies.flatMap(({ mock }) => mock.results.flatMap(({ value }) => value.result));
  expect(read).toHaveLength(100);
});

test('Sharp eye stays with a win that an earlier release rated 95 or more', async () => {
  await mergeFacts([report('lost', 100, false), report('near', 94.9, true)]);
  expect(await readSharpEye()).toBe(false);
  await mergeFacts([report('sharp', 95, true)]);
  expect(await readSharpEye()).toBe(true);
});
