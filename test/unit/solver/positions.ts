import { parseBoard } from '../../../src/engine/board-reader.ts';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { DECK, rankOf, suitOf } from '../../../src/engine/cards.ts';
import { legalMoves, play } from '../../../src/engine/moves.ts';
import { isWon } from '../../../src/engine/position.ts';
import { mersenneTwister, shuffled } from '../../../src/engine/random.ts';
import { DEFAULT_RULES, RULE_VALUES } from '../../../src/engine/rules.ts';
import { unwrap } from '../../support/data.ts';

export { RULE_SETS } from '../advice/games.ts';

/** `SOLVER_TESTS=long` runs the same checks on many more positions. */
export const sized = (quick, long) => (process.env.SOLVER_TESTS === 'long' ? long : quick);

export const range = (first, count) => Array.from({ length: count }, (_, index) => first + index);

export const rulesOf = (draw, passes = 'unlimited') => ({ ...DEFAULT_RULES, draw, passes });

export const board = (lines, rules) => unwrap(parseBoard(lines.join('\n'), rules));

/** Every position of a line, from the first, as far as its moves are legal. */
export function along(start, line) {
  const positions = [start];
  for (const move of line) {
    const played = play(positions.at(-1), move);
    if (!played) break;
    positions.push(played.position);
  }
  return positions;
}

export function wins(start, line) {
  const positions = along(start, line);
  return positions.length === line.length + 1 && isWon(positions.at(-1));
}

/** Any legal moves at all, take-backs and recycles among them. */
export function carelessLine(start, count, random) {
  const line = [];
  for (let position = start; line.length < count;) {
    const moves = legalMoves(position);
    if (moves.length === 0) break;
    line.push(moves[random() % moves.length]);
    position = play(position, line.at(-1)).position;
  }
  return line;
}

export const wander = (start, count, random) =>
  along(start, carelessLine(start, count, random)).at(-1);

/**
 * A board with about `size` cards off the foundations, read from text and then played carelessly.
 * Its foundations are uneven, its waste is of any size, and it may have empty columns.
 */
export function latePosition(seed, rules, size) {
  const random = mersenneTwister(seed);
  const heights = [13, 13, 13, 13];
  const suits = [0, 1, 2, 3, random() % 4, random() % 4];
  for (let count = 0; count < size; count++) {
    const suit = suits[random() % suits.length];
    heights[suit] = Math.max(0, heights[suit] - 1);
  }
  const isUp = (card) => rankOf(card) <= heights[suitOf(card)];
  const cards = shuffled(
    DECK.filter((card) => !isUp(card)),
    random,
  );
  const stock = cards.splice(0, Math.min(24, random() % Math.ceil(0.6 * cards.length)));
  const waste = stock.splice(0, random() % (stock.length + 1));

  const piles = range(0, 7).map(() => []);
  const filled = Math.max(Math.ceil(cards.length / 7), 7 - (random() % 2) * (random() % 5));
  for (const card of cards) {
    const roomy = piles.slice(0, filled).filter((pile) => pile.length < 7);
    const empty = roomy.find((pile) => pile.length === 0);
    (empty ?? roomy[Math.min(random() % roomy.length, random() % roomy.length)]).push(card);
  }
  const text = makeBoard({
    columns: piles.map((pile) => ({ down: pile.slice(0, -1), up: pile.slice(-1) })),
    foundations: range(0, 4).map((suit) => DECK.filter((c) => isUp(c) && suitOf(c) === suit)),
    stock,
    waste,
  });
  const foundations = RULE_VALUES.foundations[random() % 2];
  const recycles = rules.passes === 3 ? random() % 3 : 0;
  const read = board([text], { ...rules, foundations });
  return wander({ ...read, recycles }, random() % 8, random);
}
