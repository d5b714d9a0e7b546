import type { Entry, Reset, Result } from './result.ts';

/** A result, with what the results before it say about it. */
export interface Placed extends Result {
  /** Restarted, or on a deal played before, so it sets no record. */
  readonly replay: boolean;
  /** Its deal had been lost before, and never won. */
  readonly comeback: boolean;
}

/** One entry for each id, in the order they ended. */
export type Log = readonly (Placed | Reset)[];

type Dated = Pick<Entry, 'at' | 'id'>;

/** The id breaks a tie, so that every device puts the same entries in the same order. */
export const byEnd = (a: Dated, b: Dated): number =>
  a.at - b.at || Number(a.id > b.id) - Number(a.id < b.id);

const isUndone = (entry: Entry): boolean => entry.kind === 'reset' && entry.undone === true;
const weightOf = (entry: Entry): number => Number(entry.kind === 'win' || isUndone(entry));

/** Of two entries with one id, a win or an undone reset stands, and otherwise the first to end. */
const standsOver = (entry: Entry, other: Entry): boolean =>
  (weightOf(entry) - weightOf(other) || other.at - entry.at) > 0;

/** The entries that stand, in the order they ended. */
export function standing(entries: readonly Entry[]): Entry[] {
  const byId = new Map<string, Entry>();
  for (const entry of entries) {
    const other = byId.get(entry.id);
    if (!other || standsOver(entry, other)) byId.set(entry.id, entry);
  }
  return [...byId.values()].sort(byEnd);
}

/** The entries that would change a log. */
export function newEntries(incoming: readonly Entry[], present: readonly Entry[]): Entry[] {
  const known = new Map(standing(present).map((entry) => [entry.id, entry]));
  return standing(incoming).filter((entry) => {
    const other = known.get(entry.id);
    return !other || standsOver(entry, other);
  });
}

/** Puts entries in order. They may come in any order, and any number of times. */
export function toLog(entries: readonly Entry[]): Log {
  const wasWon = new Map<number, boolean>();
  const inForce = standing(entries).filter((entry) => !isUndone(entry));
  return inForce.map((entry) => {
    if (entry.kind === 'reset') return entry;
    const before = wasWon.get(entry.deal);
    wasWon.set(entry.deal, before === true || entry.kind === 'win');
    const replay = before !== undefined || entry.aids.includes('restart');
    return { ...entry, replay, comeback: before === false };
  });
}

export const resultsIn = (log: Log): Placed[] => log.filter((entry) => entry.kind !== 'reset');

/** The results after the last reset of the statistics, or of the bank. */
export const sinceReset = (log: Log, of: Reset['of']): Placed[] =>
  resultsIn(log.slice(log.findLastIndex((entry) => entry.kind === 'reset' && entry.of === of) + 1));
