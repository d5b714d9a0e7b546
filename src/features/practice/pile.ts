// When each position of the practice pile comes back. All of it follows from the ids of two kinds of fact.
import { addDays, type LocalDate } from '../../engine/dates.ts';

export const PILE_LIMIT = 20;
/** The days until a position returns, by how often it has been solved. After the last it is learned. */
const INTERVALS = [1, 3, 7];

/** A position is `dropped` to make room, or if it no longer has a better move to find. */
export type Outcome = 'solved' | 'failed' | 'dropped';

export interface Entry {
  readonly id: string;
  readonly solved: number;
  readonly dueOn: LocalDate;
}

/** `key` is the same for the same position. */
export const entryId = (date: LocalDate, key: string): string => `${date}/${key}`;
export const keyOf = (id: string): string => id.split('/')[1];
export const tryId = (id: string, date: LocalDate, outcome: Outcome): string =>
  `${id} ${date} ${outcome}`;

const isLearned = (solved: number): boolean => solved >= INTERVALS.length;

/** The positions that are still to be learned, oldest first. */
export function pileOf(ids: readonly string[], tryIds: readonly string[]): Entry[] {
  const entries = new Map<string, Entry>(
    ids
      .toSorted()
      .map((id) => [id, { id, solved: 0, dueOn: addDays(id.slice(0, 10), INTERVALS[0]) }]),
  );
  for (const [id, date, outcome] of tryIds.toSorted().map((each) => each.split(' '))) {
    const entry = entries.get(id);
    if (!entry) continue;
    const solved = entry.solved + Number(outcome === 'solved');
    if (outcome === 'dropped' || isLearned(solved)) entries.delete(id);
    else
      entries.set(id, {
        id,
        solved,
        dueOn: addDays(date, INTERVALS[outcome === 'solved' ? solved : 0]),
      });
  }
  // Two devices' piles can come together in a restore.
  return [...entries.values()].slice(-PILE_LIMIT);
}

export const dueIn = (pile: readonly Entry[], today: LocalDate): Entry[] =>
  pile.filter(({ dueOn }) => dueOn <= today);

/** The entry that makes room in a full pile: of those solved least, the oldest. */
export const toDrop = (pile: readonly Entry[]): Entry | undefined =>
  pile.length < PILE_LIMIT ? undefined : pile.toSorted((a, b) => a.solved - b.solved)[0];
