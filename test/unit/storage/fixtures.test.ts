import { describe, expect, test } from 'vitest';
import { recordOf, undo } from '../../../src/engine/game.ts';
import { toLog } from '../../../src/records/log.ts';
import { bankOf, counted, statisticsOf } from '../../../src/records/statistics.ts';
import { parseSavedGame } from '../../../src/storage/game-format.ts';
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

  test('of the settings opens with each value', () => {
    const { version, ...values } = fixture('settings-1');
    expect(unwrap(parseSavedSettings({ version, ...values }))).toMatchObject(values);
  });

  test('of the results gives its statistics and its bank', () => {
    const log = toLog(fixture('results-1').map((saved) => unwrap(parseSavedEntry(saved))));
    expect(statisticsOf(counted(log, {}))).toMatchObject({
      played: 4,
      won: 2,
      bests: { score: 3675, seconds: 200 },
    });
    expect(bankOf(log)).toBe(208);
  });

  test('of a photo opens', () => {
    expect(unwrap(parseSavedPhoto(storedPhoto))).toMatchObject({ id: 'blue-photo' });
  });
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
