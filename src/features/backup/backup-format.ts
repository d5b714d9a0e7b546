import * as v from 'valibot';
import { DAY_MS, type LocalDate } from '../../engine/dates.ts';
import { isMoveToken, splitMoves } from '../../engine/moves.ts';
import { fail, succeed, type Outcome } from '../../engine/problems.ts';
import { SLOTS, slotOf } from '../../engine/kinds.ts';
import { decodeFile } from '../../engine/text-file.ts';
import { migrate, type OldEntry } from '../../records/migration.ts';
import type { BackupProblem, Holdings } from './restore-plan.ts';
import type { Entry, Result } from '../../records/result.ts';
import type { Settings } from '../../settings/settings.ts';
import { FactSchema, type Fact } from '../../storage/facts.ts';
import { DateSchema, readVersioned, type Unreadable } from '../../storage/format.ts';
import { decodePhoto, encodePhoto, type Photo } from '../../storage/photos.ts';
import { makeSavedEntry, parseSavedEntry } from '../../storage/result-format.ts';
import { makeSavedGame, parseSavedGame } from '../../storage/game-format.ts';
import { isOld, parseOldEntry } from '../../storage/old-result-format.ts';
import { makeSavedSettings, parseSavedSettings } from '../../storage/settings-format.ts';

const FORMAT = 'klondike-backup';
const VERSION = 3;
/** Far above what the limit on photos allows, for the files of version 1.0.0, which had none. */
const MAX_BYTES = 400e6;

export interface Backup extends Holdings {
  readonly savedOn: LocalDate;
  readonly settings: Settings;
  readonly facts: readonly Fact[];
  readonly photos: readonly Photo[];
}

const OursSchema = v.object({ format: v.literal(FORMAT) });

const BackupSchema = v.object({
  savedOn: DateSchema,
  settings: v.unknown(),
  active: v.optional(v.picklist(SLOTS), SLOTS[0]),
  games: v.pipe(v.array(v.unknown()), v.maxLength(SLOTS.length)),
  results: v.array(v.unknown()),
  facts: v.optional(v.array(FactSchema), []),
  photos: v.array(v.unknown()),
});

type Ended = Omit<Result, 'order'>;

/** The moment falls on the date in some time zone, which a time in seconds does not. */
const hasSoundTime = ({ at, date }: Ended): boolean => Math.abs(at - Date.parse(date)) < 2 * DAY_MS;

/** Replaying every line would take a third of a millisecond each, so only their form is checked. */
function hasSoundLine({ line, moves }: Ended): boolean {
  const tokens = splitMoves(line);
  return line === '' || (tokens.length === moves && tokens.every(isMoveToken));
}

/** Version 1.0.0 restored results that are refused now. They are saved with what is sound in them. */
const mended = (entry: Entry): Entry =>
  entry.kind === 'reset'
    ? entry
    : {
        ...entry,
        at: hasSoundTime(entry) ? entry.at : Math.max(0, Date.parse(entry.date)),
        line: hasSoundLine(entry) ? entry.line : '',
      };

/** A backup file, and how many photos it has no room for. Only one photo is text at any time. */
export function makeBackup(backup: Backup): { file: Blob; photosLeftOut: number } {
  const { savedOn, settings, active, games, entries, facts, photos } = backup;
  const records = JSON.stringify({
    format: FORMAT,
    version: VERSION,
    savedOn,
    settings: makeSavedSettings(settings),
    active,
    games: games.map(makeSavedGame),
    results: entries.map(mended).map(makeSavedEntry),
    facts,
    photos: [],
  });
  const end = ']}';
  const parts = [new Blob([records.slice(0, -end.length)])];
  let room = MAX_BYTES - parts[0].size - end.length;
  const chosenFirst = photos.toSorted(
    (a, b) => Number(b.id === settings.photo) - Number(a.id === settings.photo),
  );
  for (const photo of chosenFirst) {
    const part = new Blob([parts.length > 1 ? ',' : '', JSON.stringify(encodePhoto(photo))]);
    if ((room -= part.size) < 0) break;
    parts.push(part);
  }
  const file = new Blob([...parts, end], { type: 'application/json' });
  return { file, photosLeftOut: photos.length + 1 - parts.length };
}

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

function parseSoundEntry(value: unknown): Outcome<Entry | OldEntry, Unreadable> {
  const entry = isOld(value) ? parseOldEntry(value) : parseSavedEntry(value);
  if (!entry.ok || entry.value.kind === 'reset') return entry;
  return hasSoundTime(entry.value) && hasSoundLine(entry.value) ? entry : fail('damaged');
}

function migrated(
  entries: readonly (Entry | OldEntry)[],
  saved: readonly unknown[],
  savedOn: LocalDate,
): Entry[] {
  const old = entries.filter((_, index) => isOld(saved[index]));
  const current = entries.filter((_, index) => !isOld(saved[index])) as Entry[];
  return [...migrate(old, { now: Date.parse(savedOn) + 2 * DAY_MS }), ...current];
}

function parseBackup(json: unknown): Outcome<Backup, BackupProblem> {
  if (!v.is(OursSchema, json)) return fail({ cause: 'foreign' });
  const file = readVersioned(json, VERSION, BackupSchema);
  if (!file.ok) return refuse(file.problem, { cause: 'broken' });
  const { savedOn, active, facts } = file.value;

  const settings = parseWholeSettings(file.value.settings);
  if (!settings.ok) return refuse(settings.problem, { cause: 'bad-settings' });
  const games = parseEach(file.value.games, parseSavedGame, 'bad-game');
  if (!games.ok) return games;
  if (new Set(games.value.map(slotOf)).size < games.value.length) return fail({ cause: 'broken' });
  const entries = parseEach(file.value.results, parseSoundEntry, 'bad-result');
  if (!entries.ok) return entries;
  const photos = parseEach(file.value.photos, decodePhoto, 'bad-photo');
  if (!photos.ok) return photos;
  return succeed({
    savedOn,
    settings: settings.value,
    active,
    games: games.value,
    entries: migrated(entries.value, file.value.results, savedOn),
    facts,
    photos: photos.value,
  });
}

const textOf = async (file: Blob): Promise<string> =>
  decodeFile(new Uint8Array(await file.arrayBuffer()));

/** Enough of a file's start to tell that it is something else, without reading the rest. */
const START_BYTES = 1024;

/** The bytes and the text are let go before the photos are decoded. */
async function readJson(file: Blob): Promise<Outcome<unknown, BackupProblem>> {
  const start = (await textOf(file.slice(0, START_BYTES))).trim();
  // These begin a ZIP and a gzip file.
  if (start.startsWith('PK') || start.startsWith('\x1f')) return fail({ cause: 'zipped' });
  if (start !== '' && !start.startsWith('{')) return fail({ cause: 'foreign' });
  const text = await textOf(file);
  try {
    return succeed(JSON.parse(text));
  } catch {
    if (text.trim() === '') return fail({ cause: 'empty' });
    return fail({ cause: text.includes(`"${FORMAT}"`) ? 'broken' : 'foreign' });
  }
}

/** Checks the whole of a file. Any fault in it refuses all of it. */
export async function readBackup(file: Blob): Promise<Outcome<Backup, BackupProblem>> {
  if (file.size > MAX_BYTES) return fail({ cause: 'too-large', megabytes: MAX_BYTES / 1e6 });
  const json = await readJson(file).catch(() => fail({ cause: 'unreadable' }));
  return json.ok ? parseBackup(json.value) : json;
}
