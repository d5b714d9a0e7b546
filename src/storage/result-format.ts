import * as v from 'valibot';
import { AIDS } from '../engine/game.ts';
import type { Outcome } from '../engine/problems.ts';
import type { OldEntry } from '../records/migration.ts';
import type { Entry } from '../records/result.ts';
import {
  ChallengeSchema,
  CountSchema,
  DateSchema,
  DealSchema,
  IdSchema,
  readVersioned,
  RulesSchema,
  ScoreSchema,
  type Unreadable,
} from './format.ts';

/** `order` and `hides` are additions, so that an open tab of version 1.0.0 still reads the log. */
const VERSION = 1;

const EntrySchema = v.variant('kind', [
  v.object({
    kind: v.picklist(['win', 'loss']),
    id: IdSchema,
    at: CountSchema,
    order: v.exactOptional(CountSchema),
    date: DateSchema,
    startedOn: DateSchema,
    daily: v.optional(DateSchema),
    deal: DealSchema,
    rules: RulesSchema,
    score: ScoreSchema,
    seconds: CountSchema,
    moves: CountSchema,
    recycles: CountSchema,
    aids: v.array(v.picklist(AIDS)),
    challenge: v.optional(ChallengeSchema),
    line: v.string(),
  }),
  v.object({
    kind: v.literal('reset'),
    id: IdSchema,
    at: CountSchema,
    of: v.picklist(['statistics', 'bank']),
    hides: v.exactOptional(v.array(v.string())),
    after: v.optional(IdSchema),
    inferred: v.optional(v.literal(true)),
    undone: v.optional(v.literal(true)),
  }),
]);

/** A result or a reset as storage and backups hold it. */
export const makeSavedEntry = (entry: Entry): Entry & { version: number } => ({
  version: VERSION,
  ...entry,
});

export const parseSavedEntry = (value: unknown): Outcome<Entry | OldEntry, Unreadable> =>
  readVersioned(value, VERSION, EntrySchema);
