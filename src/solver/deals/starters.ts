import type { Rules } from '../../engine/rules.ts';
import { dealsIn, pickFrom, type DealOrder, type Difficulty, type GradedDeal } from './order.ts';
import { DEALS } from './starter-table.ts';

/** The deals that ship with the game, for when the worker has none ready. All of them are fair. */
export const starterDeals = (rules: Rules, difficulty: Difficulty): number[] =>
  dealsIn(DEALS, rules, difficulty).map(({ deal }) => deal);

/** Fills an order at once with a starter deal, unless the player has had them all. */
export const starterDeal = (order: DealOrder): GradedDeal | undefined => pickFrom(DEALS, order);
