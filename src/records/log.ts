import { isReset, isResult, nameOf, type Entry, type Reset, type Result } from './result.ts';

/** A result, with what the rest of the log says about it. */
export interface Placed extends Result {
  /** Restarted, or on a deal played before, so it sets no record. */
  readonly replay: boolean;
  /** Its deal had been lost before, and never won. */
  readonly comeback: boolean;
  /** What resets have taken it out of. */
  readonly hiddenFrom: readonly Reset['of'][];
}

/** A result for each game, in the order they happened, and then the resets in force, likewise. */
export type Log = readonly (Placed | Reset)[];

const RESETS = ['statistics', 'bank'] as const;

export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The id breaks a tie, so that every device puts the same results in the same order. */
const byOrder = (a: Result, b: Result): number => a.order - b.order || compareText(a.id, b.id);

/**
 * A win stands over a loss, and otherwise the first to end. A result that was in a backup before it
 * was stored may have moved on since, so of two copies the later stands.
 */
function standingResult(a: Result, b: Result): Result {
  const lead =
    compareText(a.kind, b.kind) ||
    b.at - a.at ||
    a.order - b.order ||
    compareText(a.line, b.line) ||
    a.seconds - b.seconds;
  return lead >= 0 ? a : b;
}

/** Two devices that inferred what one reset hides keep to what they agree on. Undone stays undone. */
function standingReset(a: Reset, b: Reset): Reset {
  let reset = a.inferred && !b.inferred ? b : a;
  if (a.inferred && b.inferred) {
    const agreed = new Set(b.hides);
    const hides = a.hides.filter((name) => agreed.has(name));
    if (hides.length < a.hides.length) reset = { ...a, hides };
  }
  return (a.undone ?? b.undone) && !reset.undone ? { ...reset, undone: true } : reset;
}

/** Gives `known` itself if `other` adds nothing to it. */
function merged(known: Entry | undefined, other: Entry): Entry {
  if (!known) return other;
  if (isReset(known)) return isReset(other) ? standingReset(known, other) : known;
  return isReset(other) ? other : standingResult(known, other);
}

function byId(entries: readonly Entry[]): Map<string, Entry> {
  const found = new Map<string, Entry>();
  for (const entry of entries) found.set(entry.id, merged(found.get(entry.id), entry));
  return found;
}

/** The results that a reset hides, with those of the resets that it comes after. */
function hiddenBy(some: readonly Reset[], all: readonly Reset[]): Set<string> {
  const unseen = new Map(all.map((reset) => [reset.id, reset]));
  const hidden = new Set<string>();
  for (const { id } of some) {
    for (let reset = unseen.get(id); reset; reset = unseen.get(reset.after ?? '')) {
      unseen.delete(reset.id);
      for (const name of reset.hides) hidden.add(name);
    }
  }
  return hidden;
}

/** A later reset hides all that an earlier one on its device did, so size orders them. */
function inOrder(resets: readonly Reset[]): Reset[] {
  const known = new Map(resets.map((reset) => [reset.id, reset]));
  const sizeOf = (last: Reset): number => {
    let [size, left] = [0, resets.length];
    let reset: Reset | undefined = last;
    for (; reset && left-- > 0; reset = known.get(reset.after ?? '')) size += reset.hides.length;
    return size;
  };
  return resets
    .map((reset) => ({ reset, size: sizeOf(reset) }))
    .sort(
      (a, b) => a.size - b.size || a.reset.at - b.reset.at || compareText(a.reset.id, b.reset.id),
    )
    .map(({ reset }) => reset);
}

/** One entry for each id: the results in order, then the resets. */
export function standing(entries: readonly Entry[]): Entry[] {
  const all = [...byId(entries).values()];
  return [...all.filter(isResult).sort(byOrder), ...inOrder(all.filter(isReset))];
}

/** What must be added to a log for it to take in some entries. */
export function newEntries(incoming: readonly Entry[], present: readonly Entry[]): Entry[] {
  const known = byId(present);
  return standing(incoming).flatMap((entry) => {
    const next = merged(known.get(entry.id), entry);
    return next === known.get(entry.id) ? [] : [next];
  });
}

/** Puts entries in order. They may come in any order, and any number of times. */
export function toLog(entries: readonly Entry[]): Log {
  const all = standing(entries);
  const resets = all.filter(isReset);
  const inForce = resets.filter(({ undone }) => !undone);
  const hidden = RESETS.map((of) =>
    hiddenBy(
      inForce.filter((reset) => reset.of === of),
      resets,
    ),
  );
  const wasWon = new Map<number, boolean>();
  const results = all.filter(isResult).map((result) => {
    const before = wasWon.get(result.deal);
    wasWon.set(result.deal, before === true || result.kind === 'win');
    const replay = before !== undefined || result.aids.includes('restart');
    const hiddenFrom = RESETS.filter((_, index) => hidden[index].has(nameOf(result)));
    return { ...result, replay, comeback: before === false, hiddenFrom };
  });
  return [...results, ...inForce];
}

/** Whether a reset of the statistics, or of the bank, has any bearing on a result. */
export const bearsOn = (of: Reset['of'], { rules }: Pick<Result, 'rules'>): boolean =>
  of === 'statistics' || rules.scoring === 'vegas';

/** A reset that hides exactly the results among these entries. */
export function resetOf(entries: readonly Entry[], made: Pick<Reset, 'id' | 'at' | 'of'>): Reset {
  const all = standing(entries);
  const resets = all.filter(isReset);
  const earlier = resets.findLast(({ of, inferred }) => of === made.of && !inferred);
  const named = hiddenBy(earlier ? [earlier] : [], resets);
  const held = all.filter(isResult).filter((result) => bearsOn(made.of, result));
  const hides = held.map(nameOf).filter((name) => !named.has(name));
  return { kind: 'reset', ...made, hides, ...(earlier && { after: earlier.id }) };
}

export const resultsIn = (log: Log): Placed[] => log.filter((entry) => entry.kind !== 'reset');

export const counts = (result: Placed, of: Reset['of']): boolean => !result.hiddenFrom.includes(of);
