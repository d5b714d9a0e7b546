import { deal } from '../../engine/deal.ts';
import { shuffled } from '../../engine/random.ts';
import { firstStep } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { LOOK } from '../../solver/fair/actions.ts';
import { showFrom, unseenCards, type Glance } from '../../solver/fair/glance.ts';
import { knowledgeOf } from '../../solver/fair/knowledge.ts';
import { tableOf } from '../../solver/fair/table-of.ts';
import type { Learner } from './learner.ts';

/** How much of a table's target comes from later in the game than the next estimate: TD(λ). */
const LAMBDA = 0.5;
/** Training deals are drawn from here up, far from those that the benchmarks play. */
const FIRST_DEAL = 500_000_000;

export interface Lesson {
  readonly rules: Rules;
  /** Whether to look through the whole stock before the first move. */
  readonly looksFirst: boolean;
}

/** Plays one game, tells the learner how each chosen goal turned out, and gives their number. */
export function selfPlay(
  { rules, looksFirst }: Lesson,
  glance: Glance,
  learner: Learner,
  random: () => number,
): { won: boolean; goals: number } {
  const table = tableOf(knowledgeOf(firstStep(deal(FIRST_DEAL + (random() >>> 4), rules))));
  const cards = shuffled(unseenCards(table), random);
  while (looksFirst && table.unturned > 0) showFrom(table.apply(LOOK), cards);
  const chosen: { slot: number; chance: number }[] = [];
  let goal = glance.bestGoal(table);
  for (; goal && !goal.isWon; goal = glance.bestGoal(table)) {
    chosen.push({ slot: learner.note(goal), chance: glance.chance });
    showFrom(table.copy(goal), cards);
  }
  const won = goal !== undefined;
  let target = Number(won);
  for (const { slot, chance } of chosen.reverse()) {
    learner.teach(slot, target);
    target = LAMBDA * target + (1 - LAMBDA) * chance;
  }
  return { won, goals: chosen.length };
}
