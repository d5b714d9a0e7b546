import { DECK, KING, makeCard, rankOf } from '../../engine/cards.ts';
import { ACCESSES, Prospects } from './prospects.ts';
import { BERTH, BUILT, EMPTY_COLUMNS, NONE, RAISED, STOCK } from './table.ts';
import type { Table } from './table.ts';

/** Efforts, from 0 to the furthest, sorted into bands. */
const BAND = Int8Array.of(0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6);
const BANDS = 7;
const DEPTHS = 7;
/** The ways for two twins to be in five places, either way round. */
const PAIRINGS = 15;

let total = 0;
/** Sets aside a feature for every combination of some values, and gives the first. */
function block(...sizes: number[]): number {
  const first = total;
  total += sizes.reduce((product, size) => product * size);
  return first;
}

const TWINS_BY_RANK = block(KING, PAIRINGS);
const TWINS_BY_PARENTS = block(PAIRINGS, PAIRINGS);
const CARD_BY_EFFORTS = block(BUILT + 1, BANDS, BANDS);
const TALON_BY_ACCESS = block(ACCESSES, BANDS);
const TALON_BY_RANK = block(2, KING);
const TALON_BY_TURN = block(8, 3);
const HEAD_BY_EFFORT = block(DEPTHS, BANDS);
const HEAD_BY_RANK = block(DEPTHS, KING);
const AWAITED = block(DEPTHS);
const FACE_DOWN = block(43);
const TALON_SIZE = block(25);
const UNTURNED = block(9);
const PLAYABLE = block(7);
const EMPTY = block(3);
const RULES = block(2, 4);

export const FEATURES = total;
/** No table has more features than this at once. */
export const MOST_FEATURES = 200;

const prospects = new Prospects();

function pairing(place: Int8Array, card: number): number {
  const high = Math.max(place[card], place[card ^ 2]);
  return ((high * (high + 1)) >> 1) + Math.min(place[card], place[card ^ 2]);
}

function addTwins({ place }: Table, list: Int16Array, count: number): number {
  for (let colour = 0; colour < 2; colour++) {
    let parents = NONE;
    for (let rank = KING; rank > 0; rank--) {
      const twins = pairing(place, makeCard(rank, (colour + rank) & 1));
      list[count++] = TWINS_BY_RANK + (rank - 1) * PAIRINGS + twins;
      if (parents !== NONE) list[count++] = TWINS_BY_PARENTS + twins * PAIRINGS + parents;
      parents = twins;
    }
  }
  return count;
}

function addCards({ place }: Table, list: Int16Array, count: number): number {
  const { toBuild, toRaise } = prospects;
  for (let card = 0; card < DECK.length; card++) {
    if (place[card] === RAISED) continue;
    const efforts = BAND[toRaise[card]] * BANDS + BAND[toBuild[BERTH[card]]];
    list[count++] = CARD_BY_EFFORTS + place[card] * BANDS * BANDS + efforts;
  }
  return count;
}

const bandOf = (card: number): number =>
  BAND[Math.min(prospects.toRaise[card], prospects.toBuild[BERTH[card]])];

function addTalon({ talon, talonSize }: Table, list: Int16Array, count: number): number {
  for (let index = 0; index < talonSize; index++) {
    const card = talon[index];
    const access = prospects.access[card];
    const band = bandOf(card);
    list[count++] = TALON_BY_ACCESS + access * BANDS + band;
    if (access > 1) list[count++] = TALON_BY_RANK + (access > 3 ? KING : 0) + rankOf(card) - 1;
    else if (band < 3) list[count++] = TALON_BY_TURN + ((index / 3) | 0) * 3 + band;
  }
  return count;
}

function addHeads({ heads, depths }: Table, list: Int16Array, count: number): number {
  for (let column = 0; column < heads.length; column++) {
    const head = heads[column];
    if (head === NONE) continue;
    list[count++] = HEAD_BY_EFFORT + depths[column] * BANDS + bandOf(head);
    list[count++] = HEAD_BY_RANK + depths[column] * KING + rankOf(head) - 1;
  }
  return count;
}

/** Lists the features of a table that awaits a card, and gives their number. */
export function listFeatures(table: Table, list: Int16Array): number {
  prospects.survey(table);
  let count = addTwins(table, list, 0);
  count = addCards(table, list, count);
  count = addTalon(table, list, count);
  count = addHeads(table, list, count);
  list[count++] = AWAITED + (table.awaited === STOCK ? 0 : table.depths[table.awaited]);
  list[count++] = FACE_DOWN + table.faceDown;
  list[count++] = TALON_SIZE + table.talonSize;
  list[count++] = UNTURNED + Math.ceil(table.unturned / 3);
  list[count++] = PLAYABLE + Math.min(prospects.playable, 6);
  list[count++] = EMPTY + Math.min(table.room[EMPTY_COLUMNS], 2);
  list[count++] = RULES + (table.draw >> 1) * 4 + table.recyclesLeft;
  return count;
}
