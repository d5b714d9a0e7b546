import { cardCode, DECK, KING, rankOf, type Card } from '../engine/cards.ts';
import { TURN, type Move } from '../engine/moves.ts';
import { COLUMNS, type Position } from '../engine/position.ts';
import { cardOf, goesUp, sendingUp, type Placement } from './placement.ts';

const NONE = -1;
const IN_TALON = -2;
const NOWHERE: readonly Card[] = DECK.map(() => NONE);

/** By card: its tokens. Joining them anew for each line would take as long as the search. */
const UP: readonly Move[] = DECK.map((card) => `${cardCode(card)}-f`);
const TO_COLUMN: readonly (readonly Move[])[] = DECK.map((card) =>
  COLUMNS.map((_, index) => `${cardCode(card)}-${index + 1}`),
);

/** Follows where each card really lies, which placements leave out, and writes down the moves. */
class MoveWriter {
  readonly moves: Move[] = [];
  /** By column: its last card. */
  private readonly tops: Card[] = [];
  /** By card: the card that it lies on in a column, or `IN_TALON`; and the card that lies on it. */
  private readonly below = NOWHERE.slice();
  private readonly above = NOWHERE.slice();
  private readonly talon: Card[];
  private readonly draw: number;
  private cursor: number;

  constructor(
    { columns, waste, stock, rules }: Position,
    private readonly placements: readonly Placement[],
  ) {
    for (const { down, up } of columns) {
      const column = this.tops.push(NONE) - 1;
      for (const card of down) this.put(card, card, column);
      for (const card of up) this.put(card, card, column);
    }
    this.talon = waste.concat(stock);
    for (const card of this.talon) this.below[card] = IN_TALON;
    this.cursor = waste.length;
    this.draw = rules.draw;
  }

  write(now: number): void {
    const card = cardOf(this.placements[now]);
    if (this.below[card] === IN_TALON) this.turnTo(card);
    if (!goesUp(this.placements[now])) return this.toColumn(card, now);
    if (this.above[card] !== NONE) this.toColumn(this.above[card], now);
    this.lift(card);
    this.moves.push(UP[card]);
  }

  private turnTo(card: Card): void {
    const { talon, draw, moves } = this;
    let { cursor } = this;
    while (cursor === 0 || talon[cursor - 1] !== card) {
      cursor = cursor === talon.length ? 0 : Math.min(talon.length, cursor + draw);
      moves.push(TURN);
    }
    this.cursor = cursor - 1;
    for (; cursor < talon.length; cursor++) talon[cursor - 1] = talon[cursor];
    talon.pop();
    this.below[card] = NONE;
  }

  private toColumn(card: Card, now: number): void {
    const column = this.bestColumn(card, now);
    this.put(card, this.lift(card), column);
    this.moves.push(TO_COLUMN[card][column]);
  }

  /**
   * A card must hop if its parent goes up before it does. Of two parents it takes the one that goes
   * up sooner only where that costs no hop, which leaves the other for its twin.
   */
  private bestColumn(card: Card, now: number): number {
    const { tops, placements } = this;
    if (rankOf(card) === KING) return this.columnOf(NONE);
    const parent = (card + 4) ^ 1;
    const one = this.columnOf(parent);
    const other = this.columnOf(parent ^ 2);
    if (one === NONE || other === NONE) return Math.max(one, other);
    const risesAt = (which: Card): number => placements.indexOf(sendingUp(which), now);
    const isOneSooner = risesAt(tops[one]) < risesAt(tops[other]);
    const sooner = isOneSooner ? one : other;
    return risesAt(card) < risesAt(tops[sooner]) ? sooner : one + other - sooner;
  }

  private columnOf(top: Card): number {
    const { tops } = this;
    for (let column = 0; column < tops.length; column++) if (tops[column] === top) return column;
    return NONE;
  }

  /** Takes a card off its column, if it is in one, and gives the last card of its run. */
  private lift(card: Card): Card {
    const { above, below } = this;
    let last = card;
    while (above[last] !== NONE) last = above[last];
    const column = this.columnOf(last);
    if (column !== NONE) this.tops[column] = below[card];
    if (below[card] !== NONE) above[below[card]] = NONE;
    below[card] = NONE;
    return last;
  }

  private put(card: Card, last: Card, column: number): void {
    const parent = (this.below[card] = this.tops[column]);
    if (parent !== NONE) this.above[parent] = card;
    this.tops[column] = last;
  }
}

/** Writes placements out as moves, filling in the turns of the stock and the hops between twins. */
export function realMoves(position: Position, placements: readonly Placement[]): Move[] {
  const writer = new MoveWriter(position, placements);
  for (let now = 0; now < placements.length; now++) writer.write(now);
  return writer.moves;
}
