import * as v from 'valibot';
import { RULE_VALUES } from '../engine/rules.ts';
import { ACHIEVEMENT_IDS } from '../records/achievements.ts';
import { resultsIn, toLog, type Placed } from '../records/log.ts';
import { isReset, type Entry } from '../records/result.ts';
import {
  summarise,
  summaryAfter,
  winNews,
  type Summary,
  type WinNews,
} from '../records/summary.ts';
import { MEASURES } from '../records/bests.ts';
import { get } from './database.ts';
import { CountSchema, RulesSchema, ScoreSchema } from './format.ts';
import { SUMMARY, writeTail } from './log-store.ts';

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
  /** Of the last result, if it is a win. */
  readonly news?: WinNews;
}

const TextSchema = v.string();
const BestsSchema = v.optional(
  v.object({ score: ScoreSchema, seconds: CountSchema, moves: CountSchema }),
);
const RunsSchema = v.array(v.object({ from: TextSchema, to: TextSchema }));

const AchievementsSchema = v.array(v.picklist(ACHIEVEMENT_IDS));

/** A summary that was made with other achievements is stale. */
const STAMP = ACHIEVEMENT_IDS.join();

const CacheSchema = v.object({
  stamp: v.literal(STAMP),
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
    recent: v.array(v.object({ deal: CountSchema, id: TextSchema })),
    bank: v.optional(ScoreSchema),
    resets: v.record(TextSchema, v.object({ id: TextSchema, at: CountSchema })),
    winsInRow: CountSchema,
    bests: v.record(TextSchema, BestsSchema),
    dailyRuns: RunsSchema,
    dailyDays: RunsSchema,
    achieved: v.record(
      TextSchema,
      v.object({ count: CountSchema, earnedOn: v.optional(TextSchema) }),
    ),
    untold: AchievementsSchema,
  }),
  news: v.optional(
    v.object({
      id: TextSchema,
      rules: RulesSchema,
      records: v.array(v.picklist(MEASURES)),
      replay: v.boolean(),
      streak: CountSchema,
      dailyStreak: CountSchema,
      achievements: AchievementsSchema,
    }),
  ),
});

export function cacheAfter(before: Cache, result: Placed): Cache {
  const deals = new Uint32Array(before.deals.length + 1).fill(result.deal);
  deals.set(before.deals);
  const news = result.kind === 'win' ? winNews(before.summary, result) : undefined;
  return { ...before, summary: summaryAfter(before.summary, result), deals, news };
}

export function cacheOf({ entries, ...unread }: Unread & { entries: readonly Entry[] }): Cache {
  const log = toLog(entries);
  const results = resultsIn(log);
  const last = results.pop();
  const deals = Uint32Array.from(results, ({ deal }) => deal);
  const cache = { ...unread, summary: summarise([...results, ...log.filter(isReset)]), deals };
  return last ? cacheAfter(cache, last) : cache;
}

/** The cache, unless it is missing, damaged or stale. */
export async function readCache(store: IDBObjectStore): Promise<Cache | undefined> {
  const cache = v.safeParse(CacheSchema, await get(store, SUMMARY));
  return cache.success ? cache.output : undefined;
}

/** Stores a cache that has every result. */
export function writeCache(store: IDBObjectStore, cache: Cache): Cache {
  store.put({ ...cache, stamp: STAMP }, SUMMARY);
  writeTail(store, { order: cache.summary.order, keys: [] });
  return cache;
}
