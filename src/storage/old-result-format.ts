import * as v from 'valibot';
import type { Outcome } from '../engine/problems.ts';
import type { OldEntry } from '../records/migration.ts';
import { fieldsOf } from './database.ts';
import { CountSchema, IdSchema, readVersioned, type Unreadable } from './format.ts';
import { ResetSchema, ResultSchema } from './result-format.ts';

const { kind, id, at, of, hides } = ResetSchema.entries;
const FlagSchema = v.optional(v.literal(true));

const OldEntrySchema = v.union([
  v.object({ ...ResultSchema.entries, order: v.optional(CountSchema) }),
  v.object({
    ...{ kind, id, at, of },
    hides: v.optional(hides),
    after: v.optional(IdSchema),
    inferred: FlagSchema,
    undone: FlagSchema,
  }),
]);

/** Whether a result or a reset says that it is in version 1 of the format. */
export const isOld = (value: unknown): boolean => fieldsOf(value).version === 1;

export const parseOldEntry = (value: unknown): Outcome<OldEntry, Unreadable> =>
  readVersioned(value, 1, OldEntrySchema);
