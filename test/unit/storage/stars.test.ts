import 'fake-indexeddb/auto';
import { clear, createStore } from 'idb-keyval';
import { beforeEach, expect, test, vi } from 'vitest';
import { readBackup } from '../../../src/features/backup/backup-format.ts';
import { previewOf, restore } from '../../../src/features/backup/restoring.ts';
import { backupSaver } from '../../../src/features/backup/saving.ts';
import { earnedStars, readProgress } from '../../../src/features/journey/progress.ts';
import { saveFile } from '../../../src/platform/files.ts';
import { RESETS } from '../../../src/records/result.ts';
import { STEP_PUZZLES } from '../../../src/solver/journey/steps.ts';
import { makeReset, mergeEntries, readLog } from '../../../src/storage/results.ts';
import { fixture } from '../../fixtures/fixtures.ts';
import { unwrap } from '../../support/data.ts';
import { openApp } from '../controller/app.ts';
import { vegas, win } from '../records/samples.ts';

vi.mock('../../../src/platform/files.ts');
vi.mock('../../../src/platform/persistence.ts');

const context = () => ({
  controller: openApp().controller,
  saver: { protect() {}, async refresh() {} },
});
const stars = async () => Object.fromEntries((await readProgress()).stars);

/** Leaves the device with only these stars, by step. */
async function startWith(earned = {}) {
  await clear(createStore('klondike-facts', 'entries'));
  for (const [step, count] of Object.entries(earned))
    await earnedStars.add(`${step} ${count}`, crypto.randomUUID());
}

async function saveBackup() {
  await backupSaver(context())();
  return vi.mocked(saveFile).mock.lastCall[0];
}

async function restoreFrom(file) {
  const [backup, device] = [unwrap(await readBackup(file)), context()];
  const preview = await previewOf(backup, device);
  expect(await restore(backup, preview, { games: [] }, device)).toBe(true);
}

beforeEach(() => startWith());

test('a backup carries the stars to a new device', async () => {
  await startWith({ 1: 3, 2: 1, 240: 2 });
  const file = await saveBackup();
  await startWith();
  expect(await stars()).toEqual({});
  await restoreFrom(file);
  expect(await stars()).toEqual({ 1: 3, 2: 1, 240: 2 });
});

const phone = { 1: 3, 2: 1, 3: 2, 4: 2 };
const tablet = { 1: 2, 2: 3, 3: 2, 5: 1 };

test.each([
  [phone, tablet],
  [tablet, phone],
])('restoring %o onto %o keeps the best of each step', async (from, onto) => {
  await startWith(from);
  const file = await saveBackup();
  await startWith(onto);
  await restoreFrom(file);
  expect(await stars()).toEqual({ 1: 3, 2: 3, 3: 2, 4: 2, 5: 1 });
});

test.each(RESETS)('a reset of the %s leaves the stars', async (of) => {
  await startWith(phone);
  await mergeEntries([win(), vegas('loss', -20)]);
  await makeReset({ id: of, at: Date.now(), of });
  expect((await readLog()).entries).toContainEqual(expect.objectContaining({ kind: 'reset', of }));
  expect(await stars()).toEqual(phone);
});

test('a puzzle that was solved before the Journey gives its step a star, and takes none', async () => {
  const [first, second] = [STEP_PUZZLES.findIndex(Boolean), STEP_PUZZLES.findLastIndex(Boolean)];
  const { backup } = fixture('device-2-usual');
  const solved = backup.facts.find(({ kind }) => kind === 'solved-puzzle');
  // The fixture's own puzzle is not on the path, so its record stands for two that are.
  backup.facts.push(...[first, second].map((at) => ({ ...solved, id: String(STEP_PUZZLES[at]) })));
  await startWith({ [second + 1]: 3 });
  await restoreFrom(new Blob([JSON.stringify(backup)]));
  expect(await stars()).toEqual({ [first + 1]: 1, [second + 1]: 3 });
  expect((await readProgress()).solved).toContain(Number(solved.id));
});
