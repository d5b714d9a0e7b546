import { KING, rankOf, type Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';

export const NO_CARD: Card = -1;

/** Where each card lies in the position being solved. It never changes during a search. */
export class Layout {
  /** The talon: the waste and the stock as one row, in the order the cards come round. */
  readonly row: readonly Card[];
  readonly draw: number;
  readonly isLimited: boolean;
  /** By talon card: its place in the row. */
  readonly place: number[] = new Array<number>(52).fill(0);

  /** The locked cards of each column that has any, from its foot to its head. */
  readonly piles: Card[][];
  /** By locked card: the locked card that it lies on, if any. */
  readonly beneath: Card[] = new Array<Card>(52).fill(NO_CARD);
  /** By locked card: how many face-down cards it lies on. */
  readonly depth: number[] = new Array<number>(52).fill(0);
  /** By locked card: what it adds to a number that is unique to each set of locked cards. */
  readonly weight: number[] = new Array<number>(52).fill(0);

  constructor({ columns, waste, stock, rules }: Position) {
    this.row = [...waste, ...stock];
    this.draw = rules.draw;
    this.isLimited = rules.passes !== 'unlimited';
    this.row.forEach((card, place) => (this.place[card] = place));

    this.piles = columns.filter(({ up }) => up.length > 0).map(({ down, up }) => [...down, up[0]]);
    let weight = 1;
    for (const pile of this.piles) {
      pile.forEach((card, depth) => {
        this.beneath[card] = depth > 0 ? pile[depth - 1] : NO_CARD;
        this.depth[card] = depth;
        this.weight[card] = weight;
      });
      weight *= pile.length + 1;
    }
  }

  /** A King at the foot of a column has nothing to free, so it is laid as soon as it is face up. */
  isFootKing(card: Card): boolean {
    return this.depth[card] === 0 && rankOf(card) === KING;
  }
}
