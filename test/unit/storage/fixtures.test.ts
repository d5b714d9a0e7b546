import { describe, expect, test, vi } from 'vitest';
import { recordOf, undo } from '../../../src/engine/game.ts';
import { toLog } from '../../../src/records/log.ts';
import { migrate } from '../../../src/records/migration.ts';
import { summarise } from '../../../src/records/summary.ts';
import { makeSavedGame, parseSavedGame } from '../../../src/storage/game-format.ts';
import { parseSavedPhoto } from '../../../src/storage/photos.ts';
import { parseSavedEntry } from '../../../src/storage/result-format.ts';
import { parseSavedSettings } from '../../../src/storage/save-reader.ts';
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

  test('of the settings opens with each value', () => {
    const { version, ...values } = fixture('settings-1');
    expect(unwrap(parseSavedSettings({ version, ...values }))).toMatchObject(values);
  });

  test('of the results gives its statistics and its bank', () => {
    const old = fixture('results-1').map((saved) => unwrap(parseSavedEntry(saved)));
    const { tally, bank } = summarise(toLog([...migrate(old, [], { now: Infinity }).values()]));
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
  const { parseSavedEntry } = await import('../../../src/storage/result-format.ts');
  const { parseSavedSettings } = await import('../../../src/storage/save-reader.ts');
  vi.doUnmock('../../../src/engine/rules.ts');
  expect([
    unwrap(parseSavedGame(fixture('game-1'))).step.position.rules.jokers,
    unwrap(parseSavedEntry(fixture('results-1')[0])).rules.jokers,
    unwrap(parseSavedSettings(fixture('settings-1'))).jokers,
  ]).toEqual([0, 0, 0]);
});

test('a saved game keeps the fields added since 1.0.0, and a new aid apart from the old', () => {
  const game = {
    ...unwrap(parseSavedGame(fixture('game-1'))),
    ...{ puzzle: 0, guided: true, tryout: true, dealt: true, grade: 'hard', cashedOut: true },
    aids: ['undo', 'watch'],
    challenge: { score: 1, moves: 99, name: 'Kim' },
  };
  const saved = JSON.parse(JSON.stringify(makeSavedGame(game)));
  expect([unwrap(parseSavedGame(saved)), saved.aids]).toEqual([game, ['undo']]);
});

test.each([
  ['saved game', parseSavedGame, fixture('game-1')],
  ['set of settings', parseSavedSettings, fixture('settings-1')],
  ['result', parseSavedEntry, fixture('results-1')[0]],
  ['photo', parseSavedPhoto, storedPhoto],
])('a newer %s is told from a damaged one', (_, parse, saved) => {
  expect(parse({ ...saved, version: 2 }).problem).toBe('newer');
  expect(parse({ ...saved, version: '1' }).problem).toBe('damaged');
  expect(parse('junk').problem).toBe('damaged');
});
