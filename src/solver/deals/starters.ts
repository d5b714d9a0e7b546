import type { Rules } from '../../engine/rules.ts';
import { difficultyUnder, gradesOffered } from './order.ts';
import type { DealOrder, Difficulty, GradedDeal } from './order.ts';
import { STARTER_TABLE } from './starter-table.ts';

/** Deals proved winnable under these rules, for when the worker has none ready. */
export function starterDeals({ draw, passes }: Rules, difficulty: Difficulty): readonly number[] {
  const grades = STARTER_TABLE[draw][passes];
  return difficulty === 'any' ? Object.values(grades).flat() : grades[difficulty];
}

/** Fills an order at once from the deals that ship with the game, unless the player has had them all. */
export function starterDeal(order: DealOrder): GradedDeal | undefined {
  const { rules, seed, exclude } = order;
  const difficulty = difficultyUnder(rules, order.difficulty);
  const left = (difficulty === 'any' ? gradesOffered(rules) : [difficulty])
    .flatMap((grade) => starterDeals(rules, grade).map((deal) => ({ deal, grade })))
    .filter(({ deal }) => !exclude.includes(deal));
  return left.at(seed % left.length);
}
