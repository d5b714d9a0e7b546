import { deal, LAST_DEAL } from '../../engine/deal.ts';
import { createGame, type Game } from '../../engine/game.ts';
import { firstStep } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { randomId, randomSeed } from '../../platform/random.ts';
import { rulesOf, type Settings } from '../../settings/settings.ts';
import { DEALS } from '../../solver/deals/first-table.ts';
import { pickFrom, type DealOrder, type GradedDeal } from '../../solver/deals/order.ts';

export const gameOnDeal = (number: number, rules: Rules): Game =>
  createGame(randomId(), number, firstStep(deal(number, rules)));

export const orderFor = (settings: Settings, exclude: readonly number[]): DealOrder => ({
  rules: rulesOf(settings),
  fair: settings.fairOnly,
  difficulty: settings.difficulty,
  seed: randomSeed(),
  exclude,
});

/**
 * A new game without the solver. If it must be winnable, it is on the shipped deal that `pick`
 * gives. The few that it has by default are for the first visit.
 */
export function dealFromTable(
  settings: Settings,
  had: readonly number[] = [],
  pick = (order: DealOrder): GradedDeal | undefined => pickFrom(DEALS, order),
): Game {
  const order = orderFor(settings, had);
  const shipped = settings.winnableOnly ? pick(order) : undefined;
  const game = gameOnDeal(shipped?.deal ?? (order.seed % LAST_DEAL) + 1, order.rules);
  return { ...game, grade: shipped?.grade, dealt: true };
}
