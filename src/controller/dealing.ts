import { deal, LAST_DEAL } from '../engine/deal.ts';
import { createGame, type Game } from '../engine/game.ts';
import { firstStep } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { randomId, randomSeed } from '../platform/random.ts';
import { rulesOf, type Settings } from '../settings/settings.ts';
import { starterDeals } from '../solver/deals/starters.ts';

export const gameOnDeal = (number: number, rules: Rules): Game =>
  createGame(randomId(), number, firstStep(deal(number, rules)));

/** A new game without the solver: on a shipped deal that is not `used`, if it must be winnable. */
export function dealFromTable(settings: Settings, used: ReadonlySet<unknown> = new Set()): Game {
  const rules = rulesOf(settings);
  const shipped = starterDeals(rules, settings.difficulty);
  const unused = shipped.filter((number) => !used.has(number));
  const choices = unused.length > 0 ? unused : shipped;
  const seed = randomSeed();
  const number = settings.winnableOnly ? choices[seed % choices.length] : (seed % LAST_DEAL) + 1;
  return { ...gameOnDeal(number, rules), dealt: true };
}
