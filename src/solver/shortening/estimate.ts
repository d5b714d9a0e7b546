import { DECK, KING, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { countBits, lowestIndex } from '../exact/bits.ts';
import type { CardMap } from '../exact/card-map.ts';
import { firstCard } from '../exact/kinds.ts';
import type { SearchState } from '../exact/search-state.ts';

/** What each thing is guessed to cost, in moves, beyond those that it is sure to. */
export interface Weights {
  /** A locked card; more by its rank and by the cards under it; and if it blocks or outranks one. */
  readonly locked: number;
  readonly lockedRank: number;
  readonly lockedDepth: number;
  readonly lockedBlocks: number;
  readonly lockedOutranks: number;
  /** The same for a card in the waste, and for one in the stock. */
  readonly waste: number;
  readonly wasteRank: number;
  readonly wasteBlocks: number;
  readonly wasteOutranks: number;
  readonly stock: number;
  readonly stockRank: number;
  readonly stockBlocks: number;
  /** A card on the foundations, and a column that still holds a locked card. */
  readonly up: number;
  readonly column: number;
}

/** A card over a lower one of its suit cannot go up until that one has. */
const blocks = (card: Card, under: Card): boolean => suitOf(card) === suitOf(under) && under < card;

const outranks = (card: Card, under: Card): boolean => rankOf(card) > rankOf(under) + 2;

/** From −1 for an Ace to 1 for a King. */
const heightOf = (card: Card): number => (2 * rankOf(card) - KING - 1) / (KING - 1);

/** For each place in a row, the earlier places whose cards pass a test against its own. */
const placesBefore = (row: readonly Card[], test: typeof blocks): number[] =>
  row.map((card, place) =>
    row.reduce((set, other, at) => (at < place && test(card, other) ? set | (1 << at) : set), 0),
  );

/** How many moves a state still needs, besides one to send each card up. */
export class Estimate {
  /** No win takes fewer. Proofs rest on this. */
  least = 0;
  /** A guess, which only orders the search. */
  likely = 0;

  /** By locked card: the two figures for it and all the cards under it. */
  private readonly leastFrom = DECK.map(() => 0);
  private readonly likelyFrom = DECK.map(() => 0);
  /** By place in the talon. */
  private readonly blocked: readonly number[];
  private readonly outranked: readonly number[];
  private readonly inWaste: readonly number[];
  private readonly inStock: readonly number[];

  constructor(
    private readonly cardMap: CardMap,
    private readonly weights: Weights,
  ) {
    for (const pile of cardMap.piles) {
      let [least, likely] = [0, weights.column];
      for (const [depth, card] of pile.entries()) {
        const under = pile.slice(0, depth);
        likely +=
          weights.locked + weights.lockedRank * heightOf(card) + (weights.lockedDepth * depth) / 4;
        if (under.some((other) => blocks(card, other))) {
          least++;
          likely += weights.lockedBlocks;
        } else if (under.some((other) => outranks(card, other))) likely += weights.lockedOutranks;
        this.leastFrom[card] = least;
        this.likelyFrom[card] = likely;
      }
    }
    const { row } = cardMap;
    this.blocked = placesBefore(row, blocks);
    this.outranked = placesBefore(row, outranks);
    this.inWaste = row.map((card) => weights.waste + weights.wasteRank * heightOf(card));
    this.inStock = row.map((card) => weights.stock + weights.stockRank * heightOf(card));
  }

  /**
   * Three things are sure to cost moves. The stock must be turned to its end. A locked card that
   * blocks one under it must be laid. So must one in the waste, unless it is recycled and turned again.
   */
  update({ headsA, headsB, upA, upB, waste, places }: SearchState): this {
    const { weights, leastFrom, likelyFrom } = this;
    const { draw } = this.cardMap;
    let least = 0;
    let likely = weights.up * (countBits(upA) + countBits(upB));
    for (let rest = headsA; rest !== 0; rest &= rest - 1) {
      least += leastFrom[firstCard(rest)];
      likely += likelyFrom[firstCard(rest)];
    }
    for (let rest = headsB; rest !== 0; rest &= rest - 1) {
      least += leastFrom[firstCard(rest) + 2];
      likely += likelyFrom[firstCard(rest) + 2];
    }
    let blocking = 0;
    for (let rest = waste; rest !== 0; rest &= rest - 1) {
      const place = lowestIndex(rest);
      likely += this.inWaste[place];
      if (this.blocked[place] & waste) blocking++;
      else if (this.outranked[place] & waste) likely += weights.wasteOutranks;
    }
    const stock = places ^ waste;
    for (let rest = stock; rest !== 0; rest &= rest - 1) {
      const place = lowestIndex(rest);
      likely += this.inStock[place];
      if (this.blocked[place] & places) likely += weights.stockBlocks;
    }
    least +=
      Math.ceil(countBits(stock) / draw) + Math.min(blocking, 1 + Math.ceil(blocking / draw));
    this.least = least;
    this.likely = least + likely + weights.wasteBlocks * blocking;
    return this;
  }
}
