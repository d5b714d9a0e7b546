import { legalMoves } from '../../../src/engine/moves.ts';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DECK } from '../../../src/engine/cards.ts';
import { mersenneTwister, shuffled } from '../../../src/engine/random.ts';
import { firstStep, movesTo, stepsTo } from '../../../src/engine/record.ts';
import { chanceAfter } from '../../../src/solver/fair/chance.ts';
import { hintWithoutPeeking } from '../../../src/solver/fair/hint.ts';
import { KnownPosition } from '../../../src/solver/fair/known-position.ts';
import { dealt, played, RULE_SETS, wander } from '../advice/games.ts';

/** Every card that has been on show at some moment: in a column, or in the fan of the waste. */
const seenBy = (end) =>
  new Set(
    stepsTo(end).flatMap(({ position: { columns, waste, rules } }) => [
      ...columns.flatMap(({ up }) => up),
      ...waste.slice(-rules.draw),
    ]),
  );

/** The same moves, played on a deal in which the cards never seen have changed places. */
function withUnseenShuffled(end, seed) {
  const seen = seenBy(end);
  const unseen = DECK.filter((card) => !seen.has(card));
  const others = shuffled(unseen, mersenneTwister(seed));
  const swap = (cards) => cards.map((card) => others[unseen.indexOf(card)] ?? card);
  const [{ position }] = stepsTo(end);
  const columns = position.columns.map(({ down, up }) => ({ down: swap(down), up }));
  return played(firstStep({ ...position, columns, stock: swap(position.stock) }), movesTo(end));
}

const seeds = fc.integer({ min: 1, max: 999_999_999 });
const games = fc
  .tuple(seeds, fc.constantFrom(...RULE_SETS), fc.nat(120))
  .map(([number, rules, length]) => wander(dealt(number, rules), length, number));
const forGames = (numRuns, check) =>
  fc.assert(fc.property(games, seeds, check), { numRuns, seed: 1 });

it('knows exactly the cards that have been on show', () => {
  forGames(100, (step) => {
    const seen = seenBy(step);
    const unseen = DECK.filter((card) => !seen.has(card));
    expect(KnownPosition.of(step.position).unseenCards).toEqual(unseen);
  });
});

it('gives the same hint, reason and chance when the unseen cards are shuffled', () => {
  forGames(60, (step, seed) => {
    const other = withUnseenShuffled(step, seed);
    expect(other.position).not.toEqual(step.position);
    expect(hintWithoutPeeking(other)).toEqual(hintWithoutPeeking(step));
  });
});

it('judges a move alike whatever card it turns', () => {
  forGames(30, (step, seed) => {
    const chances = (at) => legalMoves(step.position).map((move) => chanceAfter(at, move));
    expect(chances(withUnseenShuffled(step, seed))).toEqual(chances(step));
  });
});
