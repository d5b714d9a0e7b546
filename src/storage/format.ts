import * as v from 'valibot';
import { isLocalDate } from '../engine/dates.ts';
import { isDealNumber } from '../engine/deal.ts';
import { fail, succeed, type Outcome } from '../engine/problems.ts';
import { DEFAULT_RULES, RULE_NAMES, RULE_VALUES, type Rules } from '../engine/rules.ts';

/** Why a stored value cannot be used. Either way it is never overwritten. */
export type Unreadable = 'damaged' | 'newer';

export const IdSchema = v.pipe(v.string(), v.nonEmpty());
export const DateSchema = v.pipe(v.string(), v.check(isLocalDate));
export const DealSchema = v.pipe(v.number(), v.check(isDealNumber));
export const ScoreSchema = v.pipe(v.number(), v.safeInteger());
export const CountSchema = v.pipe(ScoreSchema, v.minValue(0));

export const ChallengeSchema = v.object({
  score: ScoreSchema,
  moves: CountSchema,
  seconds: v.optional(CountSchema),
  name: v.optional(v.string()),
  unaided: v.optional(v.boolean()),
});

const FIRST_RULES: readonly string[] = ['draw', 'scoring', 'passes', 'foundations'];

/** A rule added since version 1.0.0 has its default where it is left out, so old data is readable. */
export const RulesSchema = v.object(
  Object.fromEntries(
    RULE_NAMES.map((name) => {
      const values = v.picklist(RULE_VALUES[name]);
      return [name, FIRST_RULES.includes(name) ? values : v.optional(values, DEFAULT_RULES[name])];
    }),
  ),
) as unknown as v.GenericSchema<unknown, Rules>;

const VersionedSchema = v.object({ version: v.pipe(CountSchema, v.minValue(1)) });

/** Checks a value that says which version of its format it is in. `schema` reads all to `latest`. */
export function readVersioned<Schema extends v.GenericSchema>(
  value: unknown,
  latest: number,
  schema: Schema,
): Outcome<v.InferOutput<Schema>, Unreadable> {
  if (!v.is(VersionedSchema, value)) return fail('damaged');
  if (value.version > latest) return fail('newer');
  const parsed = v.safeParse(schema, value);
  return parsed.success ? succeed(parsed.output) : fail('damaged');
}
