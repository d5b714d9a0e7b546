import { deal, LAST_DEAL } from '../../engine/deal.ts';
import { mersenneTwister } from '../../engine/random.ts';
import { firstStep } from '../../engine/record.ts';
import { HINT_STATES } from '../advice/budgets.ts';
import { gradeDeal, isEasy } from '../difficulty.ts';
import { playFairly } from '../fair/hint.ts';
import { playOut } from '../fair/play-out.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import { difficultyUnder, type DealOrder, type ProvedDeal } from './order.ts';

/**
 * A deal with its grade and a win, if it is of the kind ordered. The cheapest checks come first.
 * The all-seeing hints must find a win within their budget, for a fair deal too.
 */
export function proveDeal(
  number: number,
  { rules, fair, difficulty }: Pick<DealOrder, 'rules' | 'fair' | 'difficulty'>,
): ProvedDeal | undefined {
  const wanted = difficultyUnder(rules, difficulty);
  if (wanted === 'easy' && !isEasy(number, rules)) return undefined;
  const position = deal(number, rules);
  if (fair && playOut(position).win < 1) return undefined;
  const grade = gradeDeal(number, rules);
  if (wanted !== 'any' && grade !== wanted) return undefined;
  const { verdict, line } = solve(position, { maxStates: HINT_STATES });
  if (verdict !== 'winnable' || (fair && !playFairly(firstStep(position)).won)) return undefined;
  return { deal: number, grade, plan: shorten(position, line) };
}

/** Every deal that fills an order, each once, from random numbers. */
export function* dealsFor(order: DealOrder): Generator<ProvedDeal, never> {
  const next = mersenneTwister(order.seed);
  const had = new Set(order.exclude);
  for (;;) {
    const number = (next() % LAST_DEAL) + 1;
    const proved = had.has(number) ? undefined : proveDeal(number, order);
    if (!proved) continue;
    had.add(number);
    yield proved;
  }
}

export const pickDeal = (order: DealOrder): ProvedDeal => dealsFor(order).next().value;
