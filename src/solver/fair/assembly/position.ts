// The position that is being rated. `KnownPosition` says what each part means.
import { CELLS, DEPTHS_AT, EMPTY_COLUMNS, HEADS_AT, HEIGHTS_AT } from '../layout';
import { PLACE_AT, ROOM_AT, TALON_AT } from '../layout';
import { Bytes } from './arrays';

export const CARDS = 52;
export const SUITS = 4;
export const COLUMNS = 7;
export const KING = 13;

export const cells = memory.data(CELLS);
export const place = changetype<Bytes>(cells + PLACE_AT);
export const room = changetype<Bytes>(cells + ROOM_AT);
export const heights = changetype<Bytes>(cells + HEIGHTS_AT);
export const heads = changetype<Bytes>(cells + HEADS_AT);
export const depths = changetype<Bytes>(cells + DEPTHS_AT);
export const talon = changetype<Bytes>(cells + TALON_AT);

@unmanaged
class Counts {
  talonSize!: i32;
  cursor!: i32;
  unturned!: i32;
  faceDown!: i32;
  recyclesLeft!: i32;
  draw!: i32;
  awaited!: i32;
}

export const counts = changetype<Counts>(memory.data(offsetof<Counts>()));

export function kindOf(card: i32): i32 {
  return min(((card >> 2) << 1) + 2 + (card & 1), EMPTY_COLUMNS);
}

export function kindOn(card: i32): i32 {
  return ((card >> 2) << 1) + 1 - (card & 1);
}

/** One of the two cards that a kind can be laid on. The other is its twin. */
export function parentFor(kind: i32): i32 {
  return ((kind >> 1) << 2) + 1 - (kind & 1);
}
