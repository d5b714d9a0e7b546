import { describe, expect, test, vi } from 'vitest';
import { DAY_MS } from '../../../src/engine/dates.ts';
import { readBackup } from '../../../src/features/backup/backup-format.ts';
import { fixture } from '../../fixtures/fixtures.ts';
import { unwrap } from '../../support/data.ts';
import { loss, win } from '../records/samples.ts';
import { Device } from './device.ts';

/** A device as version 1.0.0 left it, a minute later. */
async function upgraded(name) {
  const { now, databases } = fixture(`device-1-${name}`);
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
    await device.stored('klondike-results', [['summary-2', 'lost']]);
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

  test('keeps every field that an open tab of that version reads', async () => {
    const [device, tab] = await upgraded('usual');
    const before = await device.stored('klondike-results');
    await tab.readLog();
    const after = await device.stored('klondike-results');
    expect(after.filter(([key]) => key !== 'summary-2')).toMatchObject(before);
  });

  test('takes in the games and the reset of a tab that is still open', async () => {
    const [device, tab] = await upgraded('usual');
    const at = Date.now();
    await play(tab, loss({ at, order: at }));
    await device.logInOldTab(win({ at: at - DAY_MS }));
    expect(await figures(tab)).toMatchObject({ played: 7, streak: 1 });
    vi.setSystemTime(at + 9);
    await device.logInOldTab({ kind: 'reset', id: 'in the old tab', at: at + 1, of: 'statistics' });
    await device.logInOldTab(win({ at: at + 2 }));
    expect(await figures(tab)).toMatchObject({ played: 1, won: 1 });
  });

  test('keeps the settings that an open tab of that version drops', async () => {
    const [device, tab] = await upgraded('usual');
    const { settings } = Object.fromEntries(await device.stored('klondike'));
    tab.saver.saveSettings({ layout: 'bottom' });
    await tab.saver.settled;
    await device.stored('klondike', [['settings', { ...settings, draw: 3 }]]);
    await tab.saver.refresh();
    expect(tab.settings).toMatchObject({ layout: 'bottom', draw: 3 });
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

  test('gives back the games that its reset hid when that version restored it', async () => {
    const [device, tab] = await upgraded('usual');
    await device.logInOldTab(win({ at: 5 }));
    expect(await figures(tab)).toMatchObject({ played: 5 });
    await tab.mergeEntries((await oldBackup('usual')).entries);
    expect(await figures(tab)).toMatchObject({ played: 6 });
  });
});
