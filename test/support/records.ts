import { expect } from '@playwright/test';
import { addDays } from '../../src/engine/dates.ts';
import { replay } from '../../src/engine/replay.ts';
import { recordOf, rows, unwrap } from './data.ts';

/**
 * Stores `[key, value]` pairs, and gives all the pairs that a database then holds.
 * A photo's bytes go both ways in base64. It is safe before the app's first run too.
 */
export const stored = (page, name, pairs = []) =>
  page
    .evaluate(
      async ([name, json]) => {
        const done = (request) =>
          new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const opening = indexedDB.open(name);
        opening.onupgradeneeded = () => opening.result.createObjectStore('entries');
        const database = await done(opening);
        const transaction = database.transaction('entries', 'readwrite');
        const committed = new Promise((resolve) => (transaction.oncomplete = resolve));
        const store = transaction.objectStore('entries');
        const revive = (name, value) =>
          name === 'data'
            ? Uint8Array.from(atob(value), (byte) => byte.charCodeAt(0)).buffer
            : value;
        for (const [key, value] of JSON.parse(json, revive)) store.put(value, key);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(done));
        await committed;
        database.close();
        const bytes = (_, value) =>
          value instanceof ArrayBuffer
            ? btoa(String.fromCharCode(...new Uint8Array(value)))
            : value;
        return JSON.stringify(
          keys.map((key, index) => [key, values[index]]),
          bytes,
        );
      },
      // Text crosses to the page many times faster than objects do.
      [name, JSON.stringify(pairs)],
    )
    .then(JSON.parse);

/** Stores results and resets before the app first runs, and gives all those that the log then holds. */
export async function storedResults(page, entries = []) {
  const pairs = entries.map((entry) => [[entry.deal ?? 0, entry.id, 0], entry]);
  const all = await stored(page, 'klondike-results', pairs);
  return all.filter(([key]) => Array.isArray(key)).map(([, value]) => value);
}

/** The saved results of a keen player: eight games a day, one of them the Daily, up to `lastDay`. */
export function pastResults(count, lastDay) {
  const games = rows('games').map((row) => ({ ...row, record: recordOf(row.game) }));
  return Array.from({ length: count }, (_, index) => {
    const { won, score, record } = games[(index * 29) % games.length];
    const date = addDays(lastDay, -Math.floor((count - 1 - index) / 8));
    const seconds = 100 + ((index * 7919) % 97) ** 2 / 8;
    const bonus = won === 'true' && record.rules.scoring === 'standard' ? 700_000 / seconds : 0;
    return {
      version: 1,
      kind: won === 'true' ? 'win' : 'loss',
      id: `past-${index}`,
      at: Date.parse(date) + index,
      date,
      startedOn: date,
      ...(index % 8 === 0 && { daily: date }),
      deal: 1_000_000 + index * 7919,
      rules: record.rules,
      score: Number(score) + Math.floor(bonus),
      seconds: Math.floor(seconds),
      moves: record.moves.length,
      recycles: 2,
      aids: index % 3 === 0 ? [] : ['undo'],
      line: record.moves.join('.'),
    };
  });
}

const WON = recordOf(rows('games').find(({ won }) => won === 'true').game);

/** A saved game, 200 seconds in, that the move `last` wins. */
export const ALMOST_WON = {
  last: WON.moves.at(-1),
  position: unwrap(replay({ ...WON, moves: WON.moves.slice(0, -1) })).position,
  saved: {
    version: 1,
    id: 'almost-won',
    start: WON.start,
    rules: WON.rules,
    done: WON.moves.slice(0, -1).join('.'),
    undone: '',
    elapsedMs: 200_000,
    startedOn: '2026-03-10',
    practice: false,
    aids: [],
    revision: 'stored by a test',
  },
};

/** Goes to an empty page of the app's origin, where storage can be set up undisturbed. */
export async function openBlank({ page, url }) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(`${url}blank`);
}

/** Opens the app on a device that holds these saves, by key, and these results. */
export async function openWith(table, { results = [], ...saves }) {
  await openBlank(table);
  await stored(table.page, 'klondike', Object.entries(saves));
  await storedResults(table.page, results);
  await table.open();
}

const LABELS = { backup: 'Backup and restore', statistics: 'Statistics', themes: 'Themes' };

/** Opens a panel, for tests that are not about the way to it. */
export async function openPanel(table, panel) {
  const { dialog } = table;
  await table.act(LABELS[panel]);
  await dialog.locator(`${panel}-panel`).waitFor();
}

export const playLastMove = (table) => table.rush(ALMOST_WON.position, [ALMOST_WON.last]);

/** The value beside a label in the open sheet. */
export const figureOf = (table, label) =>
  table.dialog
    .locator('dl > div', { has: table.page.getByText(label, { exact: true }) })
    .locator('dd');

/** Opens Statistics, checks the games played and won, and closes it. */
export async function expectTotals(table, played, won) {
  await table.menu('Statistics');
  await expect(table.dialog.locator('[data-stat="played"]')).toHaveText(String(played));
  await expect(table.dialog.locator('[data-stat="won"]')).toHaveText(String(won));
  await table.closeSheet();
}
