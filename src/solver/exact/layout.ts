import { KING, rankOf, type Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { lowestIndex } from './bits.ts';
import { inA, inB, type Kinds } from './kinds.ts';

export const NO_CARD: Card = -1;

/** For each six places of a row of 24, the cards in each of the 64 sets of them. */
function tabulate(row: readonly Kinds[]): Kinds[] {
  const table = new Array<Kinds>(256).fill(0);
  for (let group = 0; 6 * group < row.length; group++) {
    for (let set = 1; set < 64; set++) {
      const card = row.at(6 * group + lowestIndex(set)) ?? 0;
      table[64 * group + set] = table[64 * group + (set & (set - 1))] | card;
    }
  }
  return table;
}

const lookUp = (table: readonly Kinds[], places: number): Kinds =>
  table[places & 63] |
  table[64 | ((places >> 6) & 63)] |
  table[128 | ((places >> 12) & 63)] |
  table[192 | (places >> 18)];

/** Where each card lies in the position being solved. It never changes during a search. */
export class Layout {
  /** The talon: the waste and the stock as one row, in the order the cards come round. */
  readonly row: readonly Card[];
  readonly draw: number;
  readonly isLimited: boolean;
  /** By talon card: its place in the row. */
  readonly place: number[] = new Array<number>(52).fill(0);
  private readonly rowA: readonly Kinds[];
  private readonly rowB: readonly Kinds[];

  /** The cards of each column that is not empty, from its foot to its head. */
  readonly piles: Card[][];
  /** By locked card: the card that it lies on, if any. */
  readonly beneath: Card[] = new Array<Card>(52).fill(NO_CARD);
  /** By locked card: how many face-down cards it lies on. */
  readonly depth: number[] = new Array<number>(52).fill(0);
  /** By locked card: what it adds to a number that is unique to each set of locked cards. */
  readonly weight: number[] = new Array<number>(52).fill(0);
  /** The locked cards that have their twin higher up in the same column. */
  readonly underTwinA: Kinds = 0;
  readonly underTwinB: Kinds = 0;

  constructor({ columns, waste, stock, rules }: Position) {
    this.row = [...waste, ...stock];
    this.draw = rules.draw;
    this.isLimited = rules.passes !== 'unlimited';
    this.row.forEach((card, place) => (this.place[card] = place));
    this.rowA = tabulate(this.row.map(inA));
    this.rowB = tabulate(this.row.map(inB));

    this.piles = columns.filter(({ up }) => up.length > 0).map(({ down, up }) => [...down, up[0]]);
    let weight = 1;
    for (const pile of this.piles) {
      for (const [depth, card] of pile.entries()) {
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
}
