import { DECK, isRed, KING, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { mersenneTwister } from '../../engine/random.ts';
import { cardOf, goesUp, laying } from '../placement.ts';
import { CELLS, DEPTHS_AT, HEADS_AT, HEIGHTS_AT, PLACE_AT, ROOM_AT, TALON_AT } from './layout.ts';
import { LAID, EMPTY_COLUMNS, HEAD, NONE, UP, STOCK, TALON } from './layout.ts';
import { UNLIMITED, UNSEEN } from './layout.ts';

/**
 * A card sent to a column or to its foundation, with whatever turning of the stock or hopping
 * between twins that takes; or {@link LOOK}.
 */
export type Action = number;

/** Turns stock cards that have not been seen yet. */
export const LOOK: Action = laying(DECK.length);

/** Twins are of one kind, and can be laid in the same places. So are all the Kings. */
export const KIND = Int8Array.from(DECK, (card) =>
  rankOf(card) === KING ? EMPTY_COLUMNS : rankOf(card) * 2 + Number(isRed(card)),
);
/** The kind that can be laid on a card. */
export const KIND_ON = Int8Array.from(DECK, (card) => rankOf(card) * 2 - 1 - Number(isRed(card)));

const HASHES = Int32Array.from({ length: DECK.length * 5 }, mersenneTwister(1));

/**
 * What is known of a game, in a form that is quick to change and copy. It forgets which twin a card
 * lies on, since a run can hop between them, and it has nowhere to keep an unseen card.
 */
export class KnownPosition {
  readonly cells = new Int8Array(CELLS);
  readonly place = this.cells.subarray(PLACE_AT, ROOM_AT);
  /** How many places each kind has free. */
  readonly room = this.cells.subarray(ROOM_AT, HEIGHTS_AT);
  readonly heights = this.cells.subarray(HEIGHTS_AT, HEADS_AT);
  readonly heads = this.cells.subarray(HEADS_AT, DEPTHS_AT).fill(NONE);
  /** How many cards are face down in each column. */
  readonly depths = this.cells.subarray(DEPTHS_AT, TALON_AT);
  /** In the order of turning. */
  readonly talon = this.cells.subarray(TALON_AT);
  talonSize = 0;
  /** How many cards of the talon are in the waste. */
  cursor = 0;
  /** How many cards of the stock have never been turned. */
  unturned = 0;
  faceDown = 0;
  recyclesLeft = 0;
  draw = 1;
  /** Where cards are waiting for {@link show}: a column, {@link STOCK} or {@link NONE}. */
  awaited = NONE;
  private placesHash = 0;

  /** After a recycle, every card in the stock has been seen. */
  static of(position: Position, stockIsSeen = position.recycles > 0): KnownPosition {
    const { rules, columns, foundations, waste, stock, recycles } = position;
    const known = new KnownPosition();
    known.draw = rules.draw;
    known.recyclesLeft = rules.passes === 'unlimited' ? UNLIMITED : rules.passes - 1 - recycles;
    known.cursor = waste.length;
    known.unturned = stockIsSeen ? 0 : stock.length;
    for (const card of stockIsSeen ? [...waste, ...stock] : waste) {
      known.talon[known.talonSize++] = card;
      known.put(card, TALON);
    }
    for (const cards of foundations) for (const card of cards) known.put(card, UP);
    columns.forEach(({ down, up }, column) => {
      known.depths[column] = down.length;
      known.faceDown += down.length;
      if (up.length === 0) known.room[EMPTY_COLUMNS]++;
      else known.lead(column, up[0]);
      for (const card of up.slice(1)) known.put(card, LAID);
    });
    return known;
  }

  copy(other: KnownPosition): this {
    this.cells.set(other.cells);
    this.talonSize = other.talonSize;
    this.cursor = other.cursor;
    this.unturned = other.unturned;
    this.faceDown = other.faceDown;
    this.recyclesLeft = other.recyclesLeft;
    this.draw = other.draw;
    this.awaited = other.awaited;
    this.placesHash = other.placesHash;
    return this;
  }

  clone(): KnownPosition {
    return new KnownPosition().copy(this);
  }

  /** Tells apart, all but surely, the positions that one search can meet. It fits a small integer. */
  get hash(): number {
    const stock = this.cursor + 32 * this.recyclesLeft + 128 * this.awaited;
    return (this.placesHash + Math.imul(stock, 0x9e3779b1)) >> 1;
  }

  /** Tells any two positions apart. */
  get key(): string {
    const { talonSize, cursor, unturned, recyclesLeft, draw, awaited } = this;
    const counts = String.fromCharCode(talonSize, cursor, unturned, recyclesLeft, draw, awaited);
    return counts + Reflect.apply(String.fromCharCode, undefined, this.cells);
  }

  /** With every card face up in the columns or on the foundations, the rest is mechanical. */
  get isWon(): boolean {
    return this.faceDown + this.talonSize + this.unturned === 0 && this.awaited === NONE;
  }

  /** How many cards are on the foundations. */
  get up(): number {
    const { heights } = this;
    return heights[0] + heights[1] + heights[2] + heights[3];
  }

  get unseenCards(): Card[] {
    return DECK.filter((card) => this.place[card] === UNSEEN);
  }

  /** Whether the talon is a mere set: any card can be had, and taking one costs nothing. */
  get isTalonOpen(): boolean {
    return this.draw === 1 && this.recyclesLeft === UNLIMITED;
  }

  /** Whether the next pass can be reached without meeting an unseen card. */
  get canRecycle(): boolean {
    return this.recyclesLeft > 0 && this.unturned === 0;
  }

  /** Whether turning the stock, all the way round if need be, gives nothing up. */
  get turnsFreely(): boolean {
    const atEnd = this.cursor === this.talonSize && this.unturned === 0;
    return this.recyclesLeft === UNLIMITED && (atEnd || this.cursor % this.draw === 0);
  }

  /** Gives one form to positions that differ only by free turns of a known stock. */
  settle(): this {
    if (this.unturned === 0 && this.turnsFreely) this.cursor = 0;
    return this;
  }

  /** Whether a talon card comes to the top of the waste before the next recycle. */
  comesThisPass(index: number): boolean {
    const ahead = index + 1 - this.cursor;
    return ahead >= 0 && (ahead % this.draw === 0 || index === this.talonSize - 1);
  }

  hasRoomFor(card: Card): boolean {
    return this.room[KIND[card]] > 0;
  }

  /** Whether the action's card has its place, supposing that it can be picked up. */
  fits(action: Action): boolean {
    const card = cardOf(action);
    if (!goesUp(action)) return this.hasRoomFor(card);
    if (this.heights[suitOf(card)] !== rankOf(card) - 1) return false;
    return this.place[card] === TALON || this.room[KIND_ON[card]] > 0;
  }

  /** The column that a head leads. */
  columnOf(head: Card): number {
    let column = 0;
    while (this.heads[column] !== head) column++;
    return column;
  }

  apply(action: Action): this {
    if (action === LOOK) {
      this.awaited = STOCK;
      return this;
    }
    const card = cardOf(action);
    if (this.place[card] === TALON) this.takeFromTalon(card);
    else if (this.place[card] === HEAD) this.uncover(this.columnOf(card));
    this.put(card, goesUp(action) ? UP : LAID);
    return this;
  }

  /** Turns over the awaited cards, supposing that they are those of `cards` from `first` on. */
  showFrom(cards: readonly Card[], first: number): this {
    for (let next = first; this.awaited !== NONE; next++) this.show(cards[next % cards.length]);
    return this;
  }

  /** Turns over the awaited cards as they lie in the real game that this one began from. */
  showAsIn({ stock, columns }: Position): this {
    while (this.awaited !== NONE) {
      const { awaited, depths, unturned } = this;
      if (awaited === STOCK) this.show(stock[stock.length - unturned]);
      else this.show(columns[awaited].down[depths[awaited] - 1]);
    }
    return this;
  }

  /** Turns over an awaited card. After a {@link LOOK}, more may be awaited. */
  show(card: Card): void {
    const column = this.awaited;
    if (column === STOCK) {
      this.talon[this.talonSize++] = card;
      this.put(card, TALON);
      const turned = this.talonSize - this.cursor;
      if (--this.unturned > 0 && turned < this.draw) return;
      this.cursor = this.talonSize;
    } else {
      this.faceDown--;
      this.depths[column]--;
      this.lead(column, card);
    }
    this.awaited = NONE;
  }

  recycle(): void {
    this.cursor = 0;
    if (this.recyclesLeft !== UNLIMITED) this.recyclesLeft--;
  }

  /** Puts a card somewhere, keeping the counts right. Its column or talon slot is the caller's job. */
  private put(card: Card, to: number): void {
    const from = this.place[card];
    this.place[card] = to;
    this.placesHash ^= HASHES[card * 5 + from] ^ HASHES[card * 5 + to];
    this.room[KIND[card]] += Number(from === LAID) - Number(to === LAID);
    this.room[KIND_ON[card]] +=
      Number(to === HEAD || to === LAID) - Number(from === HEAD || from === LAID);
    this.heights[suitOf(card)] += Number(to === UP) - Number(from === UP);
  }

  /** Makes a card the first face-up one of a column. */
  private lead(column: number, card: Card): void {
    if (rankOf(card) === KING && this.depths[column] === 0) {
      this.room[EMPTY_COLUMNS]++;
      this.put(card, LAID);
    } else {
      this.heads[column] = card;
      this.put(card, HEAD);
    }
  }

  private uncover(column: number): void {
    this.heads[column] = NONE;
    if (this.depths[column] > 0) this.awaited = column;
    else this.room[EMPTY_COLUMNS]++;
  }

  private takeFromTalon(card: Card): void {
    const { talon } = this;
    let index = 0;
    while (talon[index] !== card) index++;
    if (!this.comesThisPass(index)) this.recycle();
    this.cursor = index;
    this.talonSize--;
    for (; index < this.talonSize; index++) talon[index] = talon[index + 1];
    talon[index] = 0;
  }
}
