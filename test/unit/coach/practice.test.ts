import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { addDays } from '../../../src/engine/dates.ts';
import { gameRows } from '../../../src/features/practice/for-sheets.ts';
import { PRACTISE } from '../../../src/features/practice/index.ts';
import * as joining from '../../../src/features/practice/joining.ts';
import { dueIn, entryId, PILE_LIMIT, pileOf, tryId } from '../../../src/features/practice/pile.ts';
import { addToPile, noteTry, readPile } from '../../../src/features/practice/store.ts';
import { readAllFacts } from '../../../src/storage/facts.ts';
import { dealOf, TODAY } from '../controller/app.ts';
import { openWithSolver } from './app.ts';
import { HIDDEN_TWIN, WRONG_TWIN } from './games.ts';

const day = (count) => addDays(TODAY, count);

describe('a position on the pile', () => {
  const id = entryId(TODAY, 'a');
  const dueOn = (...tries) =>
    pileOf(
      [id],
      tries.map(([at, outcome]) => tryId(id, day(at), outcome)),
    )[0]?.dueOn;

  it('returns after a day, and at growing intervals until it is solved three times', () => {
    expect(dueIn(pileOf([id], []), TODAY)).toEqual([]);
    expect(dueOn()).toBe(day(1));
    expect(dueOn([1, 'solved'])).toBe(day(4));
    expect(dueOn([1, 'solved'], [5, 'solved'])).toBe(day(12));
    expect(dueOn([12, 'solved'], [1, 'solved'], [5, 'solved'])).toBeUndefined();
  });

  it('returns the next day after a failure, which takes no success away', () => {
    expect(dueOn([1, 'solved'], [4, 'failed'])).toBe(day(5));
    expect(dueOn([1, 'solved'], [4, 'failed'], [5, 'solved'])).toBe(day(12));
  });
});

function open({ deal, rules, moves }, game) {
  return openWithSolver({ game: dealOf(deal, rules, game), moves, features: [joining] });
}

const notesOn = async (today) => (await gameRows({ today })).map(({ note }) => note());

it('a lost game comes back the next day, from Games, and is in what a backup holds', async () => {
  const app = open(WRONG_TWIN);
  app.send('begin', { game: dealOf(3), ending: app.game });
  await app.until(async () => (await readPile()).length > 0);
  expect([await notesOn(TODAY), await notesOn(day(1))]).toEqual([[], ['Due today: 1']]);

  app.now.today = day(1);
  app.wait(0);
  app.act(PRACTISE);
  await app.says('Practice 1 of 1. You put the 7 of hearts');
  expect(app.view().table.open).toBe(false);
  app.answer('7D-5');
  await app.says('Yes, well found');
  expect(await readPile()).toMatchObject([{ solved: 1, dueOn: day(4) }]);
  expect((await readAllFacts()).map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(['practice', 'practised']),
  );
  await noteTry((await readPile())[0].id, day(2), 'dropped');
});

it('a failed puzzle joins once, comes back with every card shown, and being told is no success', async () => {
  const app = open(HIDDEN_TWIN, { kind: { name: 'puzzle', number: 1 } });
  app.send('undo');
  await app.until(async () => (await readPile()).length > 0);
  app.send('redo');
  app.send('undo');

  app.now.today = day(2);
  app.wait(0);
  app.act(PRACTISE);
  await app.says('Practice 1 of 1');
  expect(app.view().table.open).toBe(true);
  app.press('Tell me');
  await app.says('Leave the jack');
  expect(await readPile()).toMatchObject([{ solved: 0, dueOn: day(3) }]);
});

it('a full pile makes room by dropping the oldest of those solved least', async () => {
  const [first] = await readPile();
  await noteTry(first.id, day(3), 'solved');
  const kept = { start: 1, rules: WRONG_TWIN.end.position.rules, moves: '', isOpen: false };
  for (let at = 1; at <= PILE_LIMIT; at++) await addToPile(`key${at}`, kept, day(10 + at));
  const ids = (await readPile()).map(({ id }) => id);
  expect(ids).toHaveLength(PILE_LIMIT);
  expect(ids.slice(0, 2)).toEqual([first.id, entryId(day(12), 'key2')]);
});
