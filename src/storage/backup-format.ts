import * as v from 'valibot';
import type { LocalDate } from '../engine/dates.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { decodeFile } from '../engine/text-file.ts';
import type { BackupProblem, Holdings } from '../records/restore.ts';
import type { Settings } from '../settings/settings.ts';
import { decodePhoto, encodePhoto } from './backup-photos.ts';
import { DateSchema, readVersioned, type Unreadable } from './format.ts';
import { makeSavedGame, parseSavedGame } from './game-format.ts';
import type { Photo } from './photos.ts';
import { makeSavedEntry, parseSavedEntry } from './result-format.ts';
import { makeSavedSettings, parseSavedSettings } from './settings-format.ts';

const FORMAT = 'klondike-backup';
const VERSION = 1;
const MAX_MEGABYTES = 200;

export interface Backup extends Holdings {
  readonly savedOn: LocalDate;
  readonly settings: Settings;
  readonly photos: readonly Photo[];
}

const OursSchema = v.object({ format: v.literal(FORMAT) });

const BackupSchema = v.object({
  savedOn: DateSchema,
  settings: v.unknown(),
  games: v.pipe(v.array(v.unknown()), v.maxLength(2)),
  results: v.array(v.unknown()),
  photos: v.array(v.unknown()),
});

export const makeBackup = ({ savedOn, settings, games, entries, photos }: Backup): string =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    savedOn,
    settings: makeSavedSettings(settings),
    games: games.map(makeSavedGame),
    results: entries.map(makeSavedEntry),
    photos: photos.map(encodePhoto),
  });

const refuse = (why: Unreadable, damage: BackupProblem): Outcome<never, BackupProblem> =>
  fail(why === 'newer' ? { cause: 'newer' } : damage);

function parseEach<Value>(
  values: readonly unknown[],
  parse: (value: unknown) => Outcome<Value, Unreadable>,
  cause: 'bad-result' | 'bad-game' | 'bad-photo',
): Outcome<Value[], BackupProblem> {
  const parsed: Value[] = [];
  for (const value of values) {
    const one = parse(value);
    if (!one.ok) return refuse(one.problem, { cause, number: parsed.length + 1 });
    parsed.push(one.value);
  }
  return succeed(parsed);
}

/** A stored setting that is not valid falls back to its default. In a file it is a sign of damage. */
function parseWholeSettings(value: unknown): Outcome<Settings, Unreadable> {
  const settings = parseSavedSettings(value);
  if (!settings.ok) return settings;
  const written = value as Record<string, unknown>;
  const isWhole = Object.entries(settings.value).every(
    ([name, read]) => !(name in written) || written[name] === read,
  );
  return isWhole ? settings : fail('damaged');
}

function parseBackup(text: string): Outcome<Backup, BackupProblem> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (text.trim() === '') return fail({ cause: 'empty' });
    return fail({ cause: text.includes(`"${FORMAT}"`) ? 'broken' : 'foreign' });
  }
  if (!v.is(OursSchema, json)) return fail({ cause: 'foreign' });
  const file = readVersioned(json, VERSION, BackupSchema);
  if (!file.ok) return refuse(file.problem, { cause: 'broken' });

  const settings = parseWholeSettings(file.value.settings);
  if (!settings.ok) return refuse(settings.problem, { cause: 'bad-settings' });
  const games = parseEach(file.value.games, parseSavedGame, 'bad-game');
  if (!games.ok) return games;
  const entries = parseEach(file.value.results, parseSavedEntry, 'bad-result');
  if (!entries.ok) return entries;
  const photos = parseEach(file.value.photos, decodePhoto, 'bad-photo');
  if (!photos.ok) return photos;
  return succeed({
    savedOn: file.value.savedOn,
    settings: settings.value,
    games: games.value,
    entries: entries.value,
    photos: photos.value,
  });
}

/** Checks the whole of a file. Any fault in it refuses all of it. */
export async function readBackup(file: Blob): Promise<Outcome<Backup, BackupProblem>> {
  if (file.size > MAX_MEGABYTES * 1e6)
    return fail({ cause: 'too-large', megabytes: MAX_MEGABYTES });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  return bytes ? parseBackup(decodeFile(new Uint8Array(bytes))) : fail({ cause: 'unreadable' });
}
