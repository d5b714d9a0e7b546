import { deal } from '../../engine/deal.ts';
import { firstStep } from '../../engine/record.ts';
import { playFairly } from '../fair/hint.ts';
import { difficultyUnder, type DealOrder, type ProvedDeal } from './order.ts';
import { randomProvedDeal } from './proved-deal.ts';

/** Tries random deal numbers until one fills the order. */
export function pickDeal({ rules, fair, difficulty, seed, exclude }: DealOrder): ProvedDeal {
  for (let tries = 0; ; tries++) {
    const proved = randomProvedDeal(rules, difficultyUnder(rules, difficulty), seed + tries);
    if (exclude.includes(proved.deal)) continue;
    if (!fair || playFairly(firstStep(deal(proved.deal, rules))).won) return proved;
  }
}
