import { deal, LAST_DEAL } from '../../engine/deal.ts';
import { mersenneTwister } from '../../engine/random.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Difficulty, ProvedDeal } from '../advice/answers.ts';
import { HINT_STATES } from '../advice/budgets.ts';
import { gradeDeal } from '../difficulty.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';

/** A deal with its grade and proof, if it is of this difficulty and a hint's budget finds a win. */
export function proveDeal(
  number: number,
  rules: Rules,
  difficulty: Difficulty,
): ProvedDeal | undefined {
  const position = deal(number, rules);
  const { verdict, line } = solve(position, { maxStates: HINT_STATES });
  if (verdict !== 'winnable') return undefined;
  const grade = gradeDeal(number, rules);
  if (difficulty !== 'any' && grade !== difficulty) return undefined;
  return { deal: number, grade, plan: shorten(position, line) };
}

/** Tries random deal numbers until one is proved. */
export function randomProvedDeal(rules: Rules, difficulty: Difficulty, seed: number): ProvedDeal {
  const next = mersenneTwister(seed);
  for (;;) {
    const proved = proveDeal((next() % LAST_DEAL) + 1, rules, difficulty);
    if (proved) return proved;
  }
}
