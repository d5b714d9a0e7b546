import { DAY_MS } from '../engine/dates.ts';
import { bearsOn, compareText } from './log.ts';
import { isResult, nameOf, type Entry, type Reset, type Result } from './result.ts';

/** A result or a reset as version 1.0.0 wrote it, placed by its time alone. */
export type OldEntry = Omit<Result, 'order'> | Omit<Reset, 'hides'>;

/** What else is known about some old entries. */
export interface Evidence {
  /** A time after this came from a wrong clock. */
  readonly now: number;
  /** The one of them that was stored last. */
  readonly last?: OldEntry;
}

export const isOld = (entry: Entry | OldEntry): boolean => !('order' in entry || 'hides' in entry);

type Timed = Pick<Entry, 'at' | 'id'>;

const byTime = (a: Timed, b: Timed): number => a.at - b.at || compareText(a.id, b.id);

/** The games within this time of the last are taken to have been played in one sitting. */
const SITTING_MS = DAY_MS / 2;

/** By time, except that what is dated in the future comes before the last sitting. */
function inLikelyOrder(old: readonly OldEntry[], { now, last }: Evidence): OldEntry[] {
  const isLastSitting = ({ at }: OldEntry): boolean =>
    last !== undefined && last.at <= now && at <= now && at > last.at - SITTING_MS;
  return old.toSorted(
    (a, b) => Number(isLastSitting(a)) - Number(isLastSitting(b)) || byTime(a, b),
  );
}

/**
 * Gives each old result an order after all that is `present`, and each old reset the results that
 * it hides: those among `old` that came before it. Where a wrong clock leaves that in doubt, a
 * result is not hidden.
 */
export function migrate(
  old: readonly OldEntry[],
  present: readonly Entry[],
  evidence: Evidence,
): Map<OldEntry, Entry> {
  const { now, last } = evidence;
  const held = present.filter(isResult);
  const results = old.filter((entry) => entry.kind !== 'reset');

  function inferred(reset: Omit<Reset, 'hides'>): Reset {
    const cameBefore = (result: Timed): boolean =>
      reset === last
        ? byTime(result, reset) < 0 || result.at > now
        : byTime(result, reset) < 0 && (reset.at <= now || result.at > now);
    // One that is older than what was here already came in a backup, from another device.
    const isMadeHere = held.every(({ at }) => at <= reset.at || at > now);
    const before = [...(isMadeHere ? held : []), ...results].filter(cameBefore);
    const hides = before.filter((result) => bearsOn(reset.of, result)).map(nameOf);
    return { ...reset, hides: hides.sort(), inferred: true };
  }

  let order = held.reduce((most, result) => Math.max(most, result.order), -1);
  return new Map(
    inLikelyOrder(old, evidence).map((entry) => [
      entry,
      entry.kind === 'reset'
        ? inferred(entry)
        : { ...entry, order: (order = Math.max(entry.at, order + 1)) },
    ]),
  );
}
