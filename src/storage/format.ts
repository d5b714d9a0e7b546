import * as v from 'valibot';
import { isLocalDate } from '../engine/dates.ts';
import { isDealNumber } from '../engine/deal.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { RULE_VALUES } from '../engine/rules.ts';

/** Why a stored value cannot be used. Either way it is never overwritten. */
export type Unreadable = 'damaged' | 'newer';

export const DateSchema = v.pipe(v.string(), v.check(isLocalDate));
export const DealSchema = v.pipe(v.number(), v.check(isDealNumber));
export const CountSchema = v.pipe(
  v.number(),
  v.check((count) => Number.isSafeInteger(count) && count >= 0),
);
export const RulesSchema = v.object({
  draw: v.picklist(RULE_VALUES.draw),
  scoring: v.picklist(RULE_VALUES.scoring),
  passes: v.picklist(RULE_VALUES.passes),
  foundations: v.picklist(RULE_VALUES.foundations),
});

const Versioned = v.object({ version: CountSchema });

/** Checks a value that says which version of its format it is in. */
export function readVersioned<Schema extends v.GenericSchema>(
  value: unknown,
  version: number,
  schema: Schema,
): Outcome<v.InferOutput<Schema>, Unreadable> {
  if (!v.is(Versioned, value)) return fail('damaged');
  if (value.version > version) return fail('newer');
  const parsed = v.safeParse(schema, value);
  return value.version === version && parsed.success ? succeed(parsed.output) : fail('damaged');
}
