import { DECK } from '../../../src/engine/cards.ts';
import { isWon } from '../../../src/engine/position.ts';
import { mersenneTwister, shuffled } from '../../../src/engine/random.ts';
import { stepsTo, type Step } from '../../../src/engine/record.ts';
import { knownAfter } from '../../../src/solver/fair/chance.ts';
import { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { NONE } from '../../../src/solver/fair/layout.ts';
import { fairPlayer } from '../../../src/solver/fair/trained.ts';

/** A game's win, as 1 or 0, and the share of its cards that went up. */
export interface Result {
  readonly win: number;
  readonly worth: number;
}

const tried = new KnownPosition();

/** The network's estimate of a position, with no closer look. */
function estimate(known: KnownPosition): Result {
  const { quick } = fairPlayer();
  const best = quick.search(known);
  return { win: quick.wins[best], worth: quick.worthAt(best) };
}

/** A result less the luck of the cards that a step showed: how much better they were than usual. */
function withoutLuck(result: Result, { position, last }: Step, random: () => number): Result {
  const goal = last && knownAfter(last.from.position, last.move);
  if (!goal || goal.awaited === NONE) return result;
  const cards = shuffled(goal.unseenCards, random);
  const usual = cards.map((_, at) => estimate(tried.copy(goal).showFrom(cards, at)));
  const real = estimate(KnownPosition.of(position));
  const less = (key: keyof Result): number =>
    result[key] - real[key] + usual.reduce((sum, each) => sum + each[key], 0) / usual.length;
  return { win: less('win'), worth: less('worth') };
}

/**
 * For each step of a game from move `first` on, the result less the luck that came after it. That has
 * the same mean as the result, however good or bad the network is, and far less noise.
 */
export function resultsWithoutLuck(
  end: Step,
  first: number,
  seed: number,
): (Result & { step: Step })[] {
  // A deal's own number as the seed would shuffle the tried cards in step with the deal.
  const random = mersenneTwister(~seed);
  const worth = KnownPosition.of(end.position).up / DECK.length;
  let result: Result = { win: Number(isWon(end.position)), worth };
  const results = [];
  for (const step of stepsTo(end).slice(first).reverse()) {
    results.unshift({ ...result, step });
    if (step.count > first) result = withoutLuck(result, step, random);
  }
  return results;
}
