import { addDays } from '../../src/engine/dates.ts';
import { recordOf, rows } from './data.ts';

/**
 * Stores `[key, value]` pairs, and gives all the pairs that a database then holds.
 * It is safe before the app's first run too.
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
        for (const [key, value] of JSON.parse(json)) store.put(value, key);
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

/** Stores results and resets as they are saved, and gives all those that the log then holds. */
export async function storedResults(page, entries = []) {
  const pairs = entries.map((entry) => [[entry.deal ?? 0, entry.id, 0], entry]);
  const moved = entries.length > 0 ? [['head', 'stored by a test']] : [];
  const all = await stored(page, 'klondike-results', [...pairs, ...moved]);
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
