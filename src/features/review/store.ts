import * as v from 'valibot';
import { factsOf } from '../../storage/facts.ts';

/** By the number of a deal on which a solution, or someone else's game, was watched. */
export const watchedDeals = factsOf('watched-deal', v.literal(true));

// These three are sets of deal numbers.
export const reviewedDeals = factsOf('reviewed-deal', v.literal(true));
/** Won without hints, where the fair player lost. */
export const upsets = factsOf('upset', v.literal(true));
/** Won without hints, in par or fewer moves. */
export const pars = factsOf('par', v.literal(true));

/** By a game's id: the kind of each mistake, if it had any. A later release may know more kinds. */
export const mistakesMade = factsOf('mistakes', v.array(v.string()));
/** The ids of the games won with no help and no mistake. */
export const flawlessWins = factsOf('flawless-win', v.literal(true));

/** What achievements count, each up to `most`. */
export const coachCounts = async (
  most?: number,
): Promise<Record<'reviews' | 'upsets' | 'pars' | 'flawlessWins', number>> => ({
  reviews: (await reviewedDeals.ids(most)).length,
  upsets: (await upsets.ids(most)).length,
  pars: (await pars.ids(most)).length,
  flawlessWins: (await flawlessWins.ids(most)).length,
});
