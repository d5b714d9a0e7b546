import * as v from 'valibot';
import { isLocalDate } from '../engine/dates.ts';
import { isDealNumber } from '../engine/deal.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { RULE_VALUES } from '../engine/rules.ts';
import { inVersion, isCount, type Unreadable } from './versions.ts';

export type { Unreadable };

export const DateSchema = v.pipe(v.string(), v.check(isLocalDate));
export const DealSchema = v.pipe(v.number(), v.check(isDealNumber));
export const CountSchema = v.custom<number>(isCount);
export const RulesSchema = v.object({
  draw: v.picklist(RULE_VALUES.draw),
  scoring: v.picklist(RULE_VALUES.scoring),
  passes: v.picklist(RULE_VALUES.passes),
  foundations: v.picklist(RULE_VALUES.foundations),
});

/** Checks a value that says which version of its format it is in. */
export function readVersioned<Schema extends v.GenericSchema>(
  value: unknown,
  version: number,
  schema: Schema,
): Outcome<v.InferOutput<Schema>, Unreadable> {
  const fields = inVersion(value, version);
  if (!fields.ok) return fields;
  const parsed = v.safeParse(schema, value);
  return parsed.success ? succeed(parsed.output) : fail('damaged');
}
