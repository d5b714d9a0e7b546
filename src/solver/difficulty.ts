import { DECK } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import { mersenneTwister } from '../engine/random.ts';
import { firstStep } from '../engine/record.ts';
import type { Rules } from '../engine/rules.ts';
import { playCasually } from './fair/casual-player.ts';
import { knowledgeOf } from './fair/knowledge.ts';
import { tableOf } from './fair/table-of.ts';
import { Table } from './fair/table.ts';

export type Grade = 'easy' | 'medium' | 'hard';

const TRIES = 200;

/** The ease at which Medium and Easy begin: from `npm run bench:difficulty -- --calibrate`. */
const BOUNDS = {
  1: { unlimited: [40, 187], 3: [24, 151], 1: [0.618, 0.812] },
  3: { unlimited: [1.5, 32], 3: [0.519, 2.65], 1: [0.46, 0.567] },
} as const;

/**
 * How many of its tries at a deal the casual player wins. Many winnable deals get none, above all
 * with few passes, so a fraction is added for how far it gets: the share of cards it brings into play.
 */
export function easeOf(number: number, rules: Rules): number {
  const position = deal(number, rules);
  const start = tableOf(knowledgeOf(firstStep(position)));
  const random = mersenneTwister(number);
  const table = new Table();
  let wins = 0;
  let stranded = 0;
  for (let i = 0; i < TRIES; i++) {
    playCasually(table.copy(start), position, random);
    wins += Number(table.isWon);
    stranded += table.faceDown + table.talonSize;
  }
  return wins + 1 - stranded / (TRIES * DECK.length);
}

/** Grades a winnable deal among those of its draw and pass limit. */
export function gradeDeal(number: number, rules: Rules): Grade {
  const [medium, easy] = BOUNDS[rules.draw][rules.passes];
  const ease = easeOf(number, rules);
  if (ease >= easy) return 'easy';
  return ease >= medium ? 'medium' : 'hard';
}
