import { DECK, KING, rankOf, type Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { inA, inB, type Kinds } from './kinds.ts';

export const NO_CARD: Card = -1;

/** Blank tables. Copying one is several times quicker than filling a new one. */
const BY_CARD: readonly number[] = DECK.map(() => 0);
const BY_SET: readonly Kinds[] = Array.from({ length: 256 }, () => 0);

const lookUp = (table: readonly Kinds[], places: number): Kinds =>
  table[places & 63] |
  table[64 | ((places >> 6) & 63)] |
  table[128 | ((places >> 12) & 63)] |
  table[192 | (places >> 18)];

/** Where each card lies in the position being solved. It never changes during a search. */
export class CardMap {
  /** The talon: the waste and the stock as one row, in the order the cards come round. */
  readonly row: readonly Card[];
  readonly draw: number;
  readonly isLimited: boolean;
  /** By talon card: its place in the row. */
  readonly place: number[] = BY_CARD.slice();
  /** For each six places of the row, the cards in each of the 64 sets of them. */
  private readonly rowA: Kinds[] = BY_SET.slice();
  private readonly rowB: Kinds[] = BY_SET.slice();

  /** The cards of each column that is not empty, from its foot to its head. */
  readonly piles: Card[][] = [];
  /** By locked card: the card that it lies on, if any. */
  readonly beneath: Card[] = BY_CARD.slice();
  /** By locked card: how many face-down cards it lies on. */
  readonly depth: number[] = BY_CARD.slice();
  /** By locked card: what it adds to a number that is unique to each set of locked cards. */
  readonly weight: number[] = BY_CARD.slice();
  /** The locked cards that have their twin higher up in the same column. */
  readonly underTwinA: Kinds = 0;
  readonly underTwinB: Kinds = 0;

  constructor({ columns, waste, stock, rules }: Position) {
    this.row = waste.concat(stock);
    this.draw = rules.draw;
    this.isLimited = rules.passes !== 'unlimited';
    for (let place = 0; place < this.row.length; place++) this.addToRow(this.row[place], place);

    let weight = 1;
    for (const { down, up } of columns) {
      if (up.length === 0) continue;
      const pile = [...down, up[0]];
      this.piles.push(pile);
      for (let depth = 0; depth < pile.length; depth++) {
        const card = pile[depth];
        this.beneath[card] = depth > 0 ? pile[depth - 1] : NO_CARD;
        this.depth[card] = depth;
        this.weight[card] = weight;
        if (!pile.includes(card ^ 2, depth)) continue;
        this.underTwinA |= inA(card);
        this.underTwinB |= inB(card);
      }
      weight *= pile.length + 1;
    }
  }

  /** The `A` half of the cards in a set of places. */
  cardsA(places: number): Kinds {
    return lookUp(this.rowA, places);
  }

  cardsB(places: number): Kinds {
    return lookUp(this.rowB, places);
  }

  /** A King at the foot of a column has nothing to free, so it is laid as soon as it is face up. */
  isFootKing(card: Card): boolean {
    return this.depth[card] === 0 && rankOf(card) === KING;
  }

  /** The sets that end at a place are those of the places before it, each with its card added. */
  private addToRow(card: Card, place: number): void {
    const { rowA, rowB } = this;
    const a = inA(card);
    const b = inB(card);
    const first = 64 * Math.floor(place / 6);
    const count = 1 << (place % 6);
    this.place[card] = place;
    for (let set = first; set < first + count; set++) {
      rowA[set + count] = rowA[set] | a;
      rowB[set + count] = rowB[set] | b;
    }
  }
}
