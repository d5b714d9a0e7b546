import { fail, succeed, type Outcome } from '../engine/problems.ts';

/** Why a stored value cannot be used. Either way it is never overwritten. */
export type Unreadable = 'damaged' | 'newer';

export type Fields = Readonly<Record<string, unknown>>;

export const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

/** Anything that is not an object has no fields. */
export const fieldsOf = (value: unknown): Fields => Object(value) as Fields;

/** The unchecked fields of a value that says it is in this version of its format. */
export function inVersion(value: unknown, version: number): Outcome<Fields, Unreadable> {
  const fields = fieldsOf(value);
  if (fields.version === version) return succeed(fields);
  return fail(isCount(fields.version) && fields.version > version ? 'newer' : 'damaged');
}
