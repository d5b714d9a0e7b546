import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { makeBackup, readBackup } from '../../../src/features/backup/backup-format.ts';
import { describeBackupProblem } from '../../../src/features/backup/words.ts';
import { fixture } from '../../fixtures/fixtures.ts';
import { expectWhole } from '../../support/backups.ts';
import { unwrap } from '../../support/data.ts';

const FILE = fixture('backup-1');
const TEXT = JSON.stringify(FILE, null, 2);

const read = (contents) => readBackup(new Blob([contents]));
const write = (backup) => makeBackup(backup).file.text();
const complaint = async (file) => describeBackupProblem((await readBackup(file)).problem);

function changed(change) {
  const file = fixture('backup-1');
  change(file);
  return JSON.stringify(file);
}

describe('a backup', () => {
  test.each([
    ['as it was saved', JSON.stringify(FILE)],
    ['with a byte-order mark', `\ufeff${TEXT}`],
    ['with Windows line ends', TEXT.replaceAll('\n', '\r\n')],
    ['with old Mac line ends and tabs', JSON.stringify(FILE, null, '\t').replaceAll('\n', '\r')],
    ['in UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
  ])('of version 1 opens %s, with all that it held', async (_, contents) => {
    expectWhole(JSON.parse(await write(unwrap(await read(contents)))), FILE);
  });

  test.each([
    ['version 2', fixture('backup-2')],
    ['version 3', fixture('backup-3')],
    ['release 1.0.0', fixture('device-1-usual').backup],
    ['release 1.1.0', fixture('device-2-usual').backup],
  ])('of %s opens with all that it held', async (_, file) => {
    expectWhole(JSON.parse(await write(unwrap(await read(JSON.stringify(file))))), file);
  });

  test('can be restored even if the device holds what a file may not', async () => {
    const backup = unwrap(await read(TEXT));
    const text = await write({
      ...backup,
      entries: [{ ...backup.entries[0], at: 1_804_500_000, line: 'nonsense' }],
      photos: [{ ...backup.photos[0], data: backup.photos[0].data.slice(0, 99) }],
    });
    expect(unwrap(await read(text))).toMatchObject({
      entries: [{ id: FILE.results[0].id, line: '' }],
      photos: [{ id: 'blue-photo' }],
    });
  });

  test('carries every byte of a large photo', async () => {
    const bytes = Buffer.from(new Uint8Array(300_000).map((_, index) => index % 257));
    bytes.set([0xff, 0xd8]);
    bytes.set([0xff, 0xd9], bytes.length - 2);
    const photo = { id: 'large', added: 1, type: 'image/jpeg', data: new Uint8Array(bytes).buffer };
    const text = await write({ ...unwrap(await read(TEXT)), photos: [photo] });
    expect(bytes.equals(Buffer.from(unwrap(await read(text)).photos[0].data))).toBe(true);
  });

  test.each([
    [' \n', 'This file is empty.'],
    ['Talon: AS 2S', 'not a backup of this game'],
    ['null', 'not a backup of this game'],
    ['{"version":2,"results":[]}', 'not a backup of this game'],
    [TEXT.slice(0, -20), 'damaged or incomplete'],
    [changed((file) => delete file.results), 'damaged or incomplete'],
    [changed((file) => (file.savedOn = '2027-02-30')), 'damaged or incomplete'],
    [changed((file) => (file.version = 4)), 'newer version'],
    [changed((file) => (file.results[0].version = 3)), 'newer version'],
    [changed((file) => (file.photos[0] = { version: 2 })), 'newer version'],
    [changed((file) => (file.settings = [])), 'The settings in this backup are damaged.'],
    [changed((file) => (file.settings.volume = null)), 'The settings in this backup are damaged.'],
    [changed((file) => (file.results[3].seconds = -1)), 'Result 4 in this backup is damaged.'],
    [
      changed((file) => (file.results[3].line = 's.nonsense')),
      'Result 4 in this backup is damaged.',
    ],
    [changed((file) => (file.results[4].line = 's.s')), 'Result 5 in this backup is damaged.'],
    [changed((file) => (file.results[0].at /= 1000)), 'Result 1 in this backup is damaged.'],
    [changed(({ photos: [photo] }) => (photo.data = photo.data.slice(0, 400))), 'Photo 1 in'],
    [changed((file) => (file.games[1] = file.games[0])), 'damaged or incomplete'],
    ['PK\x03\x04 klondike-backup.json', 'Unzip it'],
    [gzipSync(TEXT), 'Unzip it'],
    [changed((file) => (file.games[1].done = 'KS-f')), 'Saved game 2 in this backup is damaged.'],
    [changed((file) => (file.photos[0].data = '%%')), 'Photo 1 in this backup is damaged.'],
    [changed((file) => (file.photos[0].type = 'text/html')), 'Photo 1 in this backup is damaged.'],
  ])('is refused with its cause, case %#', async (contents, cause) => {
    expect(await complaint(new Blob([contents]))).toContain(cause);
  });

  test('is refused unread if it is over 400 MB', async () => {
    const file = { size: 400_000_001, arrayBuffer: vi.fn() };
    expect(await complaint(file)).toBe(
      'This file is too large: a backup is 400 MB at most. Nothing was changed.',
    );
    expect(file.arrayBuffer).not.toHaveBeenCalled();
  });

  test('is refused if the file has gone', async () => {
    const file = {
      size: 1,
      slice: () => file,
      arrayBuffer: () => Promise.reject(new Error('Not found')),
    };
    expect(await complaint(file)).toContain('could not be read');
  });

  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' ? value : {}).flatMap(([key, inner]) => [
      [key],
      ...pathsIn(inner).map((path) => [key, ...path]),
    ]);

  test('is refused if any one value is of the wrong type', async () => {
    const text = await write(unwrap(await read(TEXT)));
    const accepted = [];
    for (const path of pathsIn(JSON.parse(text))) {
      const file = JSON.parse(text);
      path.slice(0, -1).reduce((value, key) => value[key], file)[path.at(-1)] = [[null]];
      if ((await read(JSON.stringify(file))).ok) accepted.push(path.join('.'));
    }
    expect(pathsIn(JSON.parse(text)).length).toBeGreaterThan(150);
    expect(accepted).toEqual([]);
  });
});
