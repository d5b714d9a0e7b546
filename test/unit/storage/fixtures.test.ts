import { describe, expect, test, vi } from 'vitest';
import { recordOf, undo } from '../../../src/engine/game.ts';
import { slotOf } from '../../../src/engine/kinds.ts';
import { toLog } from '../../../src/records/log.ts';
import { migrate } from '../../../src/records/migration.ts';
import { summarise } from '../../../src/records/summary.ts';
import { makeSavedGame, parseSavedGame } from '../../../src/storage/game-format.ts';
import { parseOldEntry } from '../../../src/storage/old-result-format.ts';
import { parseSavedPhoto } from '../../../src/storage/photos.ts';
import { parseSavedEntry } from '../../../src/storage/result-format.ts';
import { parseSavedSettings } from '../../../src/storage/settings-format.ts';
import { fixture } from '../../fixtures/fixtures.ts';
import { unwrap } from '../../support/data.ts';

const photo = fixture('photo-1');
const storedPhoto = { ...photo, data: new Uint8Array(Buffer.from(photo.data, 'base64')).buffer };

describe('version 1', () => {
  test('of a saved game opens with its turns, redo list, clock and help', () => {
    const game = unwrap(parseSavedGame(fixture('game-1')));
    expect(recordOf(game).moves).toEqual(['s', 'AS-f', 'AH-f', 's']);
    expect(undo(undo(game)).step.count).toBe(0);
    expect(game).toMatchObject({
      step: { score: 30 },
      undone: { top: ['s'] },
      elapsedMs: 12_500,
      aids: ['undo'],
      challenge: { seconds: 300 },
    });
  });

  const daily = '2027-03-10';

  test.each([
    [{}, 'ordinary', { name: 'ordinary' }],
    [{ practice: true }, 'ordinary', { name: 'position' }],
    [{ daily }, 'daily', { name: 'daily', date: daily }],
    [{ daily, practice: true }, 'daily', { name: 'daily-again', date: daily }],
    [{ puzzle: 12, practice: true }, 'puzzle', { name: 'puzzle', number: 12 }],
    [{ puzzle: 0, practice: true }, 'puzzle', { name: 'puzzle', number: 0 }],
    [{ guided: true, practice: true }, 'practice', { name: 'lesson' }],
    [{ tryout: true, practice: true }, 'practice', { name: 'tryout' }],
    [{ daily, tryout: true, practice: true }, 'practice', { name: 'tryout' }],
  ])('of a saved game with %o stays in the slot %s', (flags, slot, kind) => {
    const game = unwrap(parseSavedGame({ ...fixture('game-1'), ...flags }));
    expect([slotOf(game), game.kind]).toEqual([slot, kind]);
    expect(unwrap(parseSavedGame(JSON.parse(JSON.stringify(makeSavedGame(game)))))).toEqual(game);
  });

  test('of a saved game keeps its other fields, and has one list of help', () => {
    const more = { dealt: true, grade: 'hard', cashedOut: true, losing: ['s.s'] };
    const saved = { ...fixture('game-1'), ...more, plan: 's.AS-f', moreAids: ['watch'] };
    expect(unwrap(parseSavedGame(saved))).toMatchObject({
      ...more,
      plan: ['s', 'AS-f'],
      aids: ['undo', 'watch'],
    });
  });

  test('of the settings opens with each value', () => {
    const { version, ...values } = fixture('settings-1');
    expect(unwrap(parseSavedSettings({ version, ...values }))).toMatchObject(values);
  });

  test('of the results gives its statistics and its bank', () => {
    const old = fixture('results-1').map((saved) => unwrap(parseOldEntry(saved)));
    const { tally, bank } = summarise(toLog(migrate(old, { now: Infinity })));
    expect(tally).toMatchObject({
      played: 4,
      won: 2,
      bests: { score: 3675, seconds: 200 },
    });
    expect(bank).toBe(208);
  });

  test('of a photo opens', () => {
    expect(unwrap(parseSavedPhoto(storedPhoto))).toMatchObject({ id: 'blue-photo' });
  });
});

test('a new rule leaves games, results and settings readable, with its default', async () => {
  vi.resetModules();
  vi.doMock('../../../src/engine/rules.ts', async (original) => {
    const rules = await original();
    return {
      ...rules,
      RULE_VALUES: { ...rules.RULE_VALUES, jokers: [0, 2] },
      RULE_NAMES: [...rules.RULE_NAMES, 'jokers'],
      DEFAULT_RULES: { ...rules.DEFAULT_RULES, jokers: 0 },
    };
  });
  const { parseSavedGame } = await import('../../../src/storage/game-format.ts');
  const { parseOldEntry } = await import('../../../src/storage/old-result-format.ts');
  const { parseSavedSettings } = await import('../../../src/storage/settings-format.ts');
  vi.doUnmock('../../../src/engine/rules.ts');
  expect([
    unwrap(parseSavedGame(fixture('game-1'))).step.position.rules.jokers,
    unwrap(parseOldEntry(fixture('results-1')[0])).rules.jokers,
    unwrap(parseSavedSettings(fixture('settings-1'))).jokers,
  ]).toEqual([0, 0, 0]);
});

test.each([
  ['saved game', parseSavedGame, fixture('game-1')],
  ['set of settings', parseSavedSettings, fixture('settings-1')],
  ['result', parseSavedEntry, fixture('results-1')[0]],
  ['photo', parseSavedPhoto, storedPhoto],
])('a newer %s is told from a damaged one', (_, parse, saved) => {
  expect(parse({ ...saved, version: 3 }).problem).toBe('newer');
  expect(parse({ ...saved, version: '1' }).problem).toBe('damaged');
  expect(parse('junk').problem).toBe('damaged');
});
