import {
  isReset,
  isResult,
  nameOf,
  RESETS,
  type Entry,
  type Reset,
  type Result,
} from './result.ts';

/** A result, with what the rest of the log says about it. */
export interface Placed extends Result {
  /** Restarted, or on a deal played before, so it sets no record. */
  readonly replay: boolean;
  /** Its deal had been lost before, and never won. */
  readonly comeback: boolean;
  /** What resets have taken it out of. */
  readonly hiddenFrom: readonly Reset['of'][];
}

/** A result for each game, in the order they happened, and then the resets, likewise. */
export type Log = readonly (Placed | Reset)[];

export const compareText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** The id breaks a tie, so that every device puts the same results in the same order. */
const byOrder = (a: Entry, b: Entry): number => a.order - b.order || compareText(a.id, b.id);

/** Of one game's results, a win stands over a loss, then the first to end, then the later copy. */
function standsOver(a: Result, b: Result): boolean {
  const lead =
    compareText(a.kind, b.kind) ||
    b.at - a.at ||
    a.order - b.order ||
    compareText(a.line, b.line) ||
    a.seconds - b.seconds;
  return lead > 0;
}

/** One result for each game, in order. */
export function standing(entries: readonly Entry[]): Result[] {
  const found = new Map<string, Result>();
  for (const result of entries.filter(isResult)) {
    const other = found.get(result.id);
    if (!other || standsOver(result, other)) found.set(result.id, result);
  }
  return [...found.values()].sort(byOrder);
}

export const resetsIn = (entries: readonly Entry[]): Reset[] =>
  entries.filter(isReset).sort(byOrder);

/** The highest order among some entries, or -1. */
const lastOrder = (entries: readonly Entry[]): number =>
  entries.reduce((most, { order }) => Math.max(most, order), -1);

/** Puts results after all those that are present, other than the ones that are there already. */
export function withLater(present: readonly Entry[], later: readonly Result[]): Entry[] {
  const held = present.filter(isResult);
  const names = new Set(later.length > 0 ? held.map(nameOf) : []);
  let order = lastOrder(held);
  const added = later
    .filter((result) => !names.has(nameOf(result)))
    .sort(byOrder)
    .map((result) => ({ ...result, order: (order = Math.max(result.order, order + 1)) }));
  return [...present, ...added];
}

/** The results that the resets of one kind hide, by name. */
export const hiddenBy = (resets: readonly Reset[], of: Reset['of']): Set<string> =>
  new Set(resets.flatMap((reset) => (reset.of === of ? reset.hides : [])));

/** Puts entries in order. They may come in any order, and a result any number of times. */
export function toLog(entries: readonly Entry[]): Log {
  const resets = resetsIn(entries);
  const hidden = RESETS.map((of) => hiddenBy(resets, of));
  const wasWon = new Map<number, boolean>();
  const results = standing(entries).map((result) => {
    const before = wasWon.get(result.deal);
    wasWon.set(result.deal, before === true || result.kind === 'win');
    const replay = (before !== undefined && !result.first) || result.aids.includes('restart');
    const hiddenFrom = RESETS.filter((_, index) => hidden[index].has(nameOf(result)));
    return { ...result, replay, comeback: before === false, hiddenFrom };
  });
  return [...results, ...resets];
}

/** Whether a reset of the statistics, or of the bank, has any bearing on a result. */
export const bearsOn = (of: Reset['of'], { rules }: Pick<Result, 'rules'>): boolean =>
  of === 'statistics' || rules.scoring === 'vegas';

/** Adds a reset that hides all the results which still count. */
export function withReset(
  entries: readonly Entry[],
  made: Pick<Reset, 'id' | 'at' | 'of'>,
): readonly Entry[] {
  const resets = resetsIn(entries);
  const hidden = hiddenBy(resets, made.of);
  const held = standing(entries).filter((result) => bearsOn(made.of, result));
  const hides = held.map(nameOf).filter((name) => !hidden.has(name));
  const order = Math.max(made.at, lastOrder(resets) + 1);
  return hides.length > 0 ? [...entries, { kind: 'reset', ...made, order, hides }] : entries;
}

export const resultsIn = (log: Log): Placed[] => log.filter((entry) => entry.kind !== 'reset');

export const counts = (result: Placed, of: Reset['of']): boolean => !result.hiddenFrom.includes(of);
