import { promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { ACHIEVEMENT_IDS } from '../records/achievements.ts';
import type { Summary } from '../records/summary.ts';
import { CountSchema, DateSchema, ScoreSchema } from './format.ts';

/** Names the entry that was added last. A summary made at any other head is stale. */
const HEAD = 'head';
/** A change to the summary's shape or meaning takes a new key, so versions never share a cache. */
const SUMMARY = 'summary-1';

const AchievementSchema = v.picklist(ACHIEVEMENT_IDS);

const CacheSchema = v.object({
  head: v.string(),
  summary: v.object({
    last: v.optional(v.object({ at: CountSchema, id: v.string() })),
    bank: ScoreSchema,
    streak: CountSchema,
    winsInRow: CountSchema,
    bests: v.record(
      v.string(),
      v.optional(v.object({ score: ScoreSchema, seconds: CountSchema, moves: CountSchema })),
    ),
    dailyRuns: v.array(v.object({ from: DateSchema, to: DateSchema })),
    achieved: v.record(
      AchievementSchema,
      v.object({ count: CountSchema, earnedOn: v.optional(DateSchema) }),
    ),
    untold: v.array(AchievementSchema),
  }),
});

const readHead = async (store: IDBObjectStore): Promise<string> =>
  String(await promisifyRequest<unknown>(store.get(HEAD)));

/** Goes with every entry that is added, in the same transaction. */
export const moveHead = (store: IDBObjectStore, key: readonly unknown[]): void =>
  void store.put(key.join(' '), HEAD);

/** The cached summary, unless it is missing, damaged or stale. */
export async function cachedSummary(store: IDBObjectStore): Promise<Summary | undefined> {
  const cache = v.safeParse(CacheSchema, await promisifyRequest<unknown>(store.get(SUMMARY)));
  const isFresh = cache.success && cache.output.head === (await readHead(store));
  return isFresh ? cache.output.summary : undefined;
}

export async function cacheSummary(store: IDBObjectStore, summary: Summary): Promise<void> {
  store.put({ head: await readHead(store), summary }, SUMMARY);
}
