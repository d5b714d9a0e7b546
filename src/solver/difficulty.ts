import { DECK } from '../engine/cards.ts';
import { deal } from '../engine/deal.ts';
import type { Grade } from '../engine/game.ts';
import { mersenneTwister } from '../engine/random.ts';
import type { Rules } from '../engine/rules.ts';
import { gradesOffered } from './deals/order.ts';
import { HASTY, PATIENT, playCasually, UNOBSERVANT, type Habits } from './fair/casual-player.ts';
import { KnownPosition } from './fair/known-position.ts';

const EASY_TRIES = 12;
const PATIENT_TRIES = 60;

/** The patient player's ease from which a deal is Medium: about the lowest third are Hard. */
const MEDIUM_EASE = { 1: 12, 3: 1 } as const;

/**
 * How many of its tries at a deal a casual player wins. Many winnable deals get none, so a fraction
 * is added for how far it gets: the share of cards it brings into play.
 */
export function easeOf(number: number, rules: Rules, habits: Habits, tries: number): number {
  const position = deal(number, rules);
  const start = KnownPosition.of(position);
  const random = mersenneTwister(number);
  const known = new KnownPosition();
  let wins = 0;
  let stranded = 0;
  for (let i = 0; i < tries; i++) {
    playCasually(known.copy(start), position, habits, random);
    wins += Number(known.isWon);
    stranded += known.faceDown + known.talonSize;
  }
  return stranded === 0 ? wins : wins + 1 - stranded / (tries * DECK.length);
}

/** Whether playing whatever fits wins every try, with hops between twins and without. */
export function isEasy(number: number, rules: Rules): boolean {
  // One try rules out most deals.
  return [1, EASY_TRIES].every((tries) =>
    [UNOBSERVANT, HASTY].every((habits) => easeOf(number, rules, habits, tries) === tries),
  );
}

/** Grades a winnable deal under its draw and pass limit. */
export function gradeDeal(number: number, rules: Rules): Grade {
  const offered = gradesOffered(rules);
  if (offered.includes('easy') && isEasy(number, rules)) return 'easy';
  if (!offered.includes('medium')) return 'hard';
  const ease = easeOf(number, rules, PATIENT, PATIENT_TRIES);
  return ease >= MEDIUM_EASE[rules.draw] ? 'medium' : 'hard';
}
