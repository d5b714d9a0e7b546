// Version 1 of the log, and how it becomes today's with the figures that it showed.
import { DAY_MS } from '../engine/dates.ts';
import { bearsOn, compareText, standing } from './log.ts';
import { nameOf, RESETS, type Entry, type Reset, type Result } from './result.ts';

/** Release 1.0.0 wrote no order. */
type OldResult = Omit<Result, 'order'> & { readonly order?: number };

/** A reset travelled with backups, so one id may have several entries. */
interface OldReset extends Pick<Reset, 'kind' | 'id' | 'at' | 'of'> {
  /** Release 1.0.0 wrote none, and hid whatever had an earlier time. */
  readonly hides?: readonly string[];
  /** An earlier reset whose results this one hides too, even if that one is undone. */
  readonly after?: string;
  /** `hides` was worked out from times. */
  readonly inferred?: true;
  readonly undone?: true;
}

type NamingReset = OldReset & Pick<Reset, 'hides'>;

export type OldEntry = OldResult | OldReset;

/** What else is known about some old entries. */
export interface Evidence {
  /** A time after this came from a wrong clock. */
  readonly now: number;
  /** The one of them that was stored last. */
  readonly last?: OldEntry;
}

type Timed = Pick<Entry, 'at' | 'id'>;

const byTime = (a: Timed, b: Timed): number => a.at - b.at || compareText(a.id, b.id);

/** The games within this time of the last are taken to have been played in one sitting. */
const SITTING_MS = DAY_MS / 2;

/** Those with no order go by time, except that what is dated in the future precedes the last sitting. */
function withOrders(results: readonly OldResult[], { now, last }: Evidence): Result[] {
  const isLastSitting = ({ at }: Timed): boolean =>
    last !== undefined && last.at <= now && at <= now && at > last.at - SITTING_MS;
  let most = results.reduce((high, { order = -1 }) => Math.max(high, order), -1);
  return results
    .toSorted((a, b) => Number(isLastSitting(a)) - Number(isLastSitting(b)) || byTime(a, b))
    .map((each) => ({ ...each, order: each.order ?? (most = Math.max(each.at, most + 1)) }));
}

/** Names the results that came before a reset. One that a wrong clock leaves in doubt is not hidden. */
function inferred(reset: OldReset, results: readonly Result[], evidence: Evidence): NamingReset {
  const { now, last } = evidence;
  const cameBefore = (result: Timed): boolean =>
    reset === last
      ? byTime(result, reset) < 0 || result.at > now
      : byTime(result, reset) < 0 && (reset.at <= now || result.at > now);
  const hides = results.filter((each) => cameBefore(each) && bearsOn(reset.of, each)).map(nameOf);
  return { ...reset, hides, inferred: true };
}

/** Two entries of one reset. If both were inferred, it hides what they agree on. */
function joined(a: NamingReset, b: NamingReset): NamingReset {
  const agreed = new Set(b.hides);
  const hides = a.inferred && b.inferred ? a.hides.filter((name) => agreed.has(name)) : undefined;
  const reset = hides ? { ...a, hides } : a.inferred ? b : a;
  return { ...reset, undone: a.undone ?? b.undone };
}

/** The resets in force, smallest first, each naming only what the ones before it do not. */
function flattened(entries: readonly NamingReset[]): Reset[] {
  const byId = new Map<string, NamingReset>();
  for (const entry of entries) byId.set(entry.id, joined(byId.get(entry.id) ?? entry, entry));
  function namesOf(last: NamingReset): string[] {
    const chain = new Set([last]);
    for (const { after = '' } of chain) chain.add(byId.get(after) ?? last);
    return [...chain].flatMap(({ hides }) => hides);
  }
  const inForce = [...byId.values()]
    .filter(({ undone }) => !undone)
    .map((reset) => ({ ...reset, hides: namesOf(reset) }))
    .sort((a, b) => a.hides.length - b.hides.length || byTime(a, b));
  return RESETS.flatMap((of) => {
    const named = new Set<string>();
    let order = -1;
    return inForce
      .filter((reset) => reset.of === of)
      .map(({ kind, id, at, hides }) => ({
        ...{ kind, id, at, of, order: (order = Math.max(at, order + 1)) },
        hides: hides.filter((name) => !named.has(name) && named.add(name)),
      }))
      .filter(({ hides }) => hides.length > 0);
  });
}

export function migrate(old: readonly OldEntry[], evidence: Evidence): Entry[] {
  const results = withOrders(
    old.filter((entry) => entry.kind !== 'reset'),
    evidence,
  );
  const resets = old
    .filter((entry) => entry.kind === 'reset')
    .map((each) =>
      each.hides ? { ...each, hides: each.hides } : inferred(each, results, evidence),
    );
  return [...standing(results), ...flattened(resets)];
}
