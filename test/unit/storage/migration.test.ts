import { describe, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/engine/dates.ts';
import { makeBackup, readBackup } from '../../../src/features/backup/backup-format.ts';
import { fixture } from '../../fixtures/fixtures.ts';
import { expectWhole } from '../../support/backups.ts';
import { unwrap } from '../../support/data.ts';
import { win } from '../records/samples.ts';
import { Device } from './device.ts';

/** A device as a release left it, a minute later. */
async function upgraded(name, release = 1) {
  const { now, databases } = fixture(`device-${release}-${name}`);
  vi.setSystemTime(now + 60_000);
  const device = new Device();
  for (const [database, pairs] of Object.entries(databases)) await device.stored(database, pairs);
  return [device, await device.openTab()];
}

const oldBackup = async (name) =>
  unwrap(await readBackup(new Blob([JSON.stringify(fixture(`device-1-${name}`).backup)])));

async function figures(tab) {
  const { tally, bank } = await tab.readSummary();
  return { ...tally, bank };
}

function shownBefore(name) {
  const { shown } = fixture(`device-1-${name}`);
  return {
    played: Number(shown.Played),
    won: Number(shown.Won),
    streak: Number(shown['Winning streak']),
    bestStreak: Number(shown['Best streak']),
    bests: { moves: Number(shown['Fewest moves']), score: Number(shown['Best score']) },
    bank: Number(shown['Vegas bank']),
  };
}

async function play(tab, ...results) {
  for (const result of results) tab.addResult(result);
  await tab.flushResults();
}

describe('a device of version 1.0.0', () => {
  test('opens with its games and settings, and the figures that it showed', async () => {
    const [, tab] = await upgraded('usual');
    await tab.saver.refresh();
    expect(await figures(tab)).toMatchObject(shownBefore('usual'));
    expect(tab.games).toMatchObject({
      ordinary: { step: { count: 5 } },
      daily: { step: { count: 1 } },
    });
    expect(tab.settings).toMatchObject({ leftHanded: true, back: 'stars' });
  });

  test.each([
    ['reset-ahead', { played: 2, won: 2 }],
    ['loss-ahead', { played: 3, streak: 2 }],
    ['loss-ahead-reset', { played: 0 }],
  ])('has the figures of %s put right, for good', async (name, right) => {
    const [device, tab] = await upgraded(name);
    expect(await figures(tab)).toMatchObject(right);
    vi.setSystemTime(Date.now() + 1000 * DAY_MS);
    await device.stored('klondike-results', [['summary-3', 'lost']]);
    expect(await figures(tab)).toMatchObject(right);
  });

  test('counts a later game, whatever its time', async () => {
    const [, tab] = await upgraded('usual');
    await play(tab, win({ at: 5, order: 5 }));
    expect(await figures(tab)).toMatchObject({ played: 6, streak: 3 });
  });

  test('loses nothing if its migration is cut off at any write', async () => {
    for (let room = 0, isDone = false; !isDone; room++) {
      const [device, tab] = await upgraded('usual');
      const before = await device.stored('klondike-results');
      device.room = room;
      expect(await figures(tab)).toMatchObject(shownBefore('usual'));
      isDone = device.room >= 0;
      device.room = Infinity;
      if (!isDone) expect(await device.stored('klondike-results')).toEqual(before);
      expect(await figures(await device.openTab())).toMatchObject(shownBefore('usual'));
    }
  });

  test('is migrated once if two tabs begin at the same moment', async () => {
    const [device, tab] = await upgraded('usual');
    const tabs = [tab, await device.openTab()];
    await Promise.all(tabs.flatMap((each) => [each.start(), each.readSummary()]));
    const [alone, only] = await upgraded('usual');
    await Promise.all([only.start(), only.readSummary()]);
    for (const name of ['klondike', 'klondike-results']) {
      expect(await device.use().stored(name)).toEqual(await alone.use().stored(name));
    }
  });

  test('puts a game that ends before the migration after all the others', async () => {
    const [, tab] = await upgraded('usual');
    await play(tab, win({ id: 'early', at: 5, order: 5 }));
    expect(await tab.newsOf('early')).toMatchObject({ streak: 3 });
  });

  test('is left with nothing that an earlier release would read or replace', async () => {
    const [device, tab] = await upgraded('usual');
    await (await tab.start()).readSummary();
    const stored = [await device.stored('klondike'), await device.stored('klondike-results')];
    expect(stored.flat().filter(([, value]) => value.version === 1)).toEqual([]);
  });

  test('has the same games and settings if their migration is cut off at any write', async () => {
    const [, whole] = await upgraded('usual');
    await whole.start();
    for (const room of [0, 1, 2, 3]) {
      const [device, tab] = await upgraded('usual');
      device.room = room;
      await tab.start();
      vi.clearAllTimers();
      device.room = Infinity;
      const again = await (await device.openTab()).start();
      expect([again.games, again.settings]).toEqual([whole.games, whole.settings]);
    }
  });

  test('reads no entry of version 1 after its migration', async () => {
    const [device, tab] = await upgraded('usual');
    await tab.readSummary();
    const late = { version: 1, kind: 'reset', id: 'late', at: Date.now(), of: 'statistics' };
    await device.stored('klondike-results', [
      [[0, 'late', 0], late],
      ['summary-3', 'lost'],
    ]);
    expect(await figures(tab)).toMatchObject(shownBefore('usual'));
  });
});

describe('a backup of version 1.0.0', () => {
  test('gives a new device the figures that its own showed', async () => {
    const tab = await new Device().openTab();
    await tab.mergeEntries((await oldBackup('usual')).entries);
    expect(await figures(tab)).toMatchObject(shownBefore('usual'));
  });

  test('changes nothing on its own device', async () => {
    const [, tab] = await upgraded('usual');
    const before = await tab.readLog();
    await tab.mergeEntries((await oldBackup('usual')).entries);
    expect(await tab.readLog()).toEqual(before);
  });

  test('hides no game of another device, and no later game of its own', async () => {
    const tab = await new Device().openTab();
    await play(tab, win({ at: 5, order: 5, rules: { scoring: 'vegas' }, score: 208 }));
    await tab.mergeEntries((await oldBackup('usual')).entries);
    expect(await figures(tab)).toMatchObject({ played: 6, bank: 416 });
    await tab.mergeEntries((await oldBackup('reset-ahead')).entries);
    expect(await figures(tab)).toMatchObject({ played: 8 });
  });
});

test('a device of release 1.1.0 has all that was in the backup which it saved', async () => {
  const { backup, shown } = fixture('device-2-usual');
  const tab = await (await upgraded('usual', 2))[1].start();
  const { file } = makeBackup({
    ...backup,
    settings: tab.settings,
    games: Object.values(tab.games).map((game) => ({
      ...game,
      // The clock ran on between the backup and the copy of the databases.
      elapsedMs: backup.games.find(({ id }) => id === game.id).elapsedMs,
    })),
    entries: (await tab.readLog()).entries,
    facts: await tab.readAllFacts(),
    photos: [],
  });
  expectWhole(JSON.parse(await file.text()), { ...backup, photos: [] });
  expect(Object.keys(tab.games)).toEqual(['ordinary', 'daily', 'puzzle', 'practice']);
  expect(await figures(tab)).toMatchObject({ played: +shown.Played, won: +shown.Won, bank: -47 });
});

describe('the resets of release 1.1.0', () => {
  const [first, second, third] = [win(), win(), win()];
  const hides = (...results) => results.map(({ id }) => `win ${id}`);
  const reset = (id, fields) => ({ kind: 'reset', id, at: 1, of: 'statistics', ...fields });
  const early = reset('early', { hides: hides(first) });
  const late = reset('late', { hides: hides(second), after: 'early' });
  const guess = (...results) => reset('guess', { hides: hides(...results), inferred: true });

  test.each([
    ['one after another', [early, late], [1, 2, 3]],
    ['of which the later is undone', [early, late, { ...late, undone: true }], [2, 3]],
    ['of which the earlier is undone', [early, late, { ...early, undone: true }], [1, 3]],
    ['that two devices inferred differently', [guess(first, second), guess(second)], [2, 3]],
  ])('%s hide what they hid, and are undone in turn', async (_, resets, played) => {
    const device = new Device();
    const pairs = [first, second, third, ...resets].map((entry, index) => [
      [entry.deal ?? 0, entry.id, entry.deal ? 0 : index],
      { version: 1, ...entry },
    ]);
    await device.stored('klondike-results', pairs);
    const tab = await device.openTab();
    for (const count of played) {
      const { tally, resets } = await tab.readSummary();
      expect([tally.played, !resets.statistics]).toEqual([count, count === 3]);
      await tab.undoReset(resets.statistics?.id);
    }
  });
});

test('settings that only `settings-copy` has are kept, and the copy goes', async () => {
  const device = new Device();
  await device.stored('klondike', [
    ['settings', { version: 1, draw: 3 }],
    ['settings-copy', { version: 1, draw: 1, layout: 'bottom' }],
  ]);
  await (await device.openTab()).start();
  expect(await device.stored('klondike')).toEqual([
    ['settings', { version: 2, draw: 3, layout: 'bottom' }],
  ]);
});
