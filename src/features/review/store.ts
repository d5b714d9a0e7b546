import * as v from 'valibot';
import { factsOf } from '../../storage/facts.ts';

const ReportSchema = v.object({
  accuracy: v.pipe(v.number(), v.minValue(0), v.maxValue(100)),
  /** The kind of each mistake. A later release may know more kinds. */
  mistakes: v.array(v.string()),
  won: v.boolean(),
});

export type Report = v.InferOutput<typeof ReportSchema>;

/** How well each game was played, by its id. A game that was played by hints has none. */
export const reports = factsOf('report', ReportSchema);

/** By the number of a deal on which a solution, or someone else's game, was watched. */
export const watchedDeals = factsOf('watched-deal', v.literal(true));

// These three are sets of deal numbers.
export const reviewedDeals = factsOf('reviewed-deal', v.literal(true));
/** Won without hints, where the fair player lost. */
export const upsets = factsOf('upset', v.literal(true));
/** Won without hints, in par or fewer moves. */
export const pars = factsOf('par', v.literal(true));

/** What achievements count. It reads every one of these facts. */
export async function coachCounts(): Promise<
  Record<'reviews' | 'upsets' | 'pars' | 'bestAccuracy', number>
> {
  const wins = [...(await reports.all()).values()].filter(({ won }) => won);
  return {
    reviews: (await reviewedDeals.all()).size,
    upsets: (await upsets.all()).size,
    pars: (await pars.all()).size,
    bestAccuracy: wins.reduce((best, { accuracy }) => Math.max(best, accuracy), 0),
  };
}
