import { deal, LAST_DEAL } from '../../engine/deal.ts';
import { createGame, type Game } from '../../engine/game.ts';
import { firstStep } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { randomId, randomSeed } from '../../platform/random.ts';
import { rulesOf, type Settings } from '../../settings/settings.ts';
import { DEALS, EDITION } from '../../solver/deals/first-table.ts';
import { pickFrom, type DealOrder, type ProvedDeal } from '../../solver/deals/order.ts';

export const gameOnDeal = (number: number, rules: Rules): Game =>
  createGame(randomId(), number, firstStep(deal(number, rules)));

export const orderFor = (settings: Settings, exclude: readonly number[] = []): DealOrder => ({
  rules: rulesOf(settings),
  fair: settings.fairOnly,
  difficulty: settings.difficulty,
  seed: randomSeed(),
  exclude,
});

/** A game that the app chose: on a proved deal, or else on any. */
export function dealtGame(settings: Settings, proved: Partial<ProvedDeal> = {}): Game {
  const { deal = (randomSeed() % LAST_DEAL) + 1, grade, plan } = proved;
  return { ...gameOnDeal(deal, rulesOf(settings)), grade, plan, dealt: true, edition: EDITION };
}

/** A new player's first deal is an easy one, from the few that load before the first move. */
export function firstGame(settings: Settings): Game {
  const difficulty = settings.difficulty === 'any' ? 'easy' : settings.difficulty;
  const order = orderFor({ ...settings, difficulty });
  return dealtGame(settings, settings.winnableOnly ? pickFrom(DEALS, order) : undefined);
}
