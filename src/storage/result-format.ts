import * as v from 'valibot';
import { AIDS } from '../engine/game.ts';
import type { Outcome } from '../engine/problems.ts';
import { RESETS, type Entry, type Reset, type Result } from '../records/result.ts';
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

export const LOG_VERSION = 2;

export const ResultSchema = v.object({
  kind: v.picklist(['win', 'loss']),
  id: IdSchema,
  at: CountSchema,
  order: CountSchema,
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
  hinted: v.optional(v.string()),
  first: v.optional(v.literal(true)),
  inRow: v.optional(CountSchema),
  earned: v.optional(v.array(v.string())),
} satisfies Record<keyof Result, v.GenericSchema>);

export const ResetSchema = v.object({
  kind: v.literal('reset'),
  id: IdSchema,
  at: CountSchema,
  order: CountSchema,
  of: v.picklist(RESETS),
  hides: v.array(v.string()),
} satisfies Record<keyof Reset, v.GenericSchema>);

const EntrySchema = v.union([ResultSchema, ResetSchema]);

/** A result or a reset as storage and backups hold it. */
export const makeSavedEntry = (entry: Entry): Entry & { version: number } => ({
  version: LOG_VERSION,
  ...entry,
});

export const parseSavedEntry = (value: unknown): Outcome<Entry, Unreadable> =>
  readVersioned(value, LOG_VERSION, EntrySchema);
