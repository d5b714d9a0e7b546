// What the TypeScript and the AssemblyScript in `assembly` both need to know. Both compile this file.

// Where a card is. The talon is the waste and the known stock. A head is the first face-up card of
// a column, unless it is a King with nothing beneath; the other column cards are laid.
export const UNSEEN = 0;
export const TALON = 1;
export const HEAD = 2;
export const LAID = 3;
export const UP = 4;

export const NONE = -1;
/** The value of `awaited` when unseen stock cards are being turned. */
export const STOCK = 7;
/** The value of `recyclesLeft` when passes are unlimited. */
export const UNLIMITED = 3;
/** The Kings' kind, whose room is the empty columns. */
export const EMPTY_COLUMNS = 26;

// Where each part of a known position begins in its row of bytes.
export const PLACE_AT = 0;
export const ROOM_AT = 52;
export const HEIGHTS_AT = 80;
export const HEADS_AT = 84;
export const DEPTHS_AT = 91;
export const TALON_AT = 98;
export const CELLS = 122;
