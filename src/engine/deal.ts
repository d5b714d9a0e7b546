import { DECK, type Card } from './cards.ts';
import { COLUMNS, FOUNDATIONS, type Position } from './position.ts';
import { mersenneTwister, shuffled } from './random.ts';
import type { Rules } from './rules.ts';

export const LAST_DEAL = 999_999_999;
const DEALT_CARDS = 28;

export const isDealNumber = (value: number): boolean =>
  Number.isInteger(value) && value >= 1 && value <= LAST_DEAL;

/** Lays out a numbered deal. The numbering is Solvitaire's, so its published verdicts apply. */
export function deal(number: number, rules: Rules): Position {
  const deck = shuffled(DECK, mersenneTwister(number));
  const columns = COLUMNS.map((): Card[] => []);
  let next = DEALT_CARDS;
  for (let row = 0; row < columns.length; row++) {
    for (let column = columns.length - 1; column >= row; column--) {
      columns[column].push(deck[--next]);
    }
  }
  return {
    rules,
    columns: columns.map((cards) => ({ down: cards.slice(0, -1), up: cards.slice(-1) })),
    foundations: FOUNDATIONS.map(() => []),
    stock: deck.slice(DEALT_CARDS),
    waste: [],
    recycles: 0,
  };
}
