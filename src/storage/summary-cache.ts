import * as v from 'valibot';
import { RULE_VALUES } from '../engine/rules.ts';
import { ACHIEVEMENT_IDS } from '../records/achievements.ts';
import type { Summary } from '../records/summary.ts';
import { get } from './database.ts';
import { CountSchema, ScoreSchema } from './format.ts';

/** Names the entry that was added last, by any version. A cache made at another head is stale. */
const HEAD = 'head';
/** A change to the cache's shape or meaning takes a new key, so versions never share one. */
const CACHE = 'summary-2';

/** How many stored values cannot be read. They stay where they are. */
export interface Unread {
  readonly damaged: number;
  readonly newer: number;
}

/** What is known of the log without reading it. */
export interface Cache extends Unread {
  readonly summary: Summary;
  /** The deal of each result. */
  readonly deals: Uint32Array;
}

const TextSchema = v.string();
const BestsSchema = v.optional(
  v.object({ score: ScoreSchema, seconds: CountSchema, moves: CountSchema }),
);
const RunsSchema = v.array(v.object({ from: TextSchema, to: TextSchema }));

const CacheSchema = v.object({
  stamp: TextSchema,
  damaged: CountSchema,
  newer: CountSchema,
  deals: v.custom<Uint32Array>(ArrayBuffer.isView),
  summary: v.object({
    order: ScoreSchema,
    results: CountSchema,
    tally: v.object({
      played: CountSchema,
      won: CountSchema,
      streak: CountSchema,
      bestStreak: CountSchema,
      bests: BestsSchema,
      bestScoring: v.optional(v.picklist(RULE_VALUES.scoring)),
      seconds: CountSchema,
      bands: v.array(CountSchema),
      outcomes: TextSchema,
      lastDate: v.optional(TextSchema),
    }),
    recentIds: v.array(TextSchema),
    bank: ScoreSchema,
    resets: v.record(TextSchema, v.object({ id: TextSchema, at: CountSchema })),
    winsInRow: CountSchema,
    bests: v.record(TextSchema, BestsSchema),
    dailyRuns: RunsSchema,
    dailyDays: RunsSchema,
    achieved: v.record(
      TextSchema,
      v.object({ count: CountSchema, earnedOn: v.optional(TextSchema) }),
    ),
    untold: v.array(v.picklist(ACHIEVEMENT_IDS)),
  }),
});

export const headOf = (key: readonly unknown[]): string => key.join(' ');

export const readHead = async (store: IDBObjectStore): Promise<string> =>
  String(await get(store, HEAD));

/** Goes with every entry that is added, in the same transaction. */
export const moveHead = (store: IDBObjectStore, key: readonly unknown[]): void =>
  void store.put(headOf(key), HEAD);

/** A new achievement makes the cache stale too. */
const stampOf = async (store: IDBObjectStore): Promise<string> =>
  [await readHead(store), ...ACHIEVEMENT_IDS].join();

/** The cache, unless it is missing, damaged or stale. */
export async function readCache(store: IDBObjectStore): Promise<Cache | undefined> {
  const [saved, stamp] = await Promise.all([get(store, CACHE), stampOf(store)]);
  const cache = v.safeParse(CacheSchema, saved);
  return cache.success && cache.output.stamp === stamp ? cache.output : undefined;
}

export async function writeCache(store: IDBObjectStore, cache: Cache): Promise<void> {
  store.put({ ...cache, stamp: await stampOf(store) }, CACHE);
}
