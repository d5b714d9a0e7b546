// What the network is told of a position: a list of features, each one of a block's combinations.
import { LAID, EMPTY_COLUMNS, NONE, UP, STOCK, TALON, UNLIMITED, UNSEEN } from '../layout';
import { Bytes, Shorts } from './arrays';
import { access, ACCESSES, AFTER_PLAYS, buildAt, comesAt, indexOf, isTalonOpen } from './efforts';
import { measureEfforts, PASS, raiseAt, toBuild, toRaise, UNDER_PLAYABLE } from './efforts';
import { unseenBelow } from './efforts';
import { kindOf, CARDS, COLUMNS, counts, depths, heads, heights, KING } from './position';
import { parentFor, place, room, SUITS, talon } from './position';

/** Efforts, from 0 to the furthest, sorted into bands. */
const BAND = changetype<Bytes>(
  memory.data<i8>([0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6]),
);
const BANDS = 7;
/** Bands sorted again: playable now, soon, or not soon. */
const SOON = changetype<Bytes>(memory.data<i8>([0, 1, 1, 2, 2, 2, 2]));
const DEPTHS = 7;
/** A sixth place, for a talon card that is hard to get at. */
const BLOCKED = 5;
const PLACES = 6;
/** The ways for two twins to be in six places, either way round. */
const PAIRINGS = 21;
const BOTH_UP = 14;
/** Where a card that a talon card needs can be: see `standing`. */
const STANDINGS = 5;
/** Each draw with each count of recycles left. */
export const STAGES = 8;

const STAGE = 0;
const TWINS_BY_RANK = STAGE + STAGES;
const TWINS_BY_PARENTS = TWINS_BY_RANK + KING * PAIRINGS;
const CARD_BY_EFFORTS = TWINS_BY_PARENTS + PAIRINGS * PAIRINGS;
const SUIT_BY_NEXT = CARD_BY_EFFORTS + PLACES * BANDS * BANDS;
const TALON_BY_ACCESS = SUIT_BY_NEXT + (KING + 1) * PLACES;
const TALON_BY_RANK = TALON_BY_ACCESS + ACCESSES * BANDS;
const TALON_BY_INDEX = TALON_BY_RANK + 9 * KING;
const TALON_BY_NEIGHBOURS = TALON_BY_INDEX + 2 * 24 * 2;
const TRIPLE = TALON_BY_NEIGHBOURS + 3 * 3 * 4 * 4;
const TALON_BY_PASSES = TRIPLE + 3 * 4 * 4 * 4;
const TALON_BY_ORDER = TALON_BY_PASSES + 3 * 2 * 3 * 3 * 3;
const HEAD_BY_BUILDING = TALON_BY_ORDER + 3 * 2 * STANDINGS * 15;
const HEAD_BY_RAISING = HEAD_BY_BUILDING + DEPTHS * BANDS;
const HEAD_BY_RANK = HEAD_BY_RAISING + DEPTHS * BANDS;
const HEAD_BY_UNSEEN = HEAD_BY_RANK + DEPTHS * KING;
const AWAITED = HEAD_BY_UNSEEN + 3 * 4 * 4 * 4;
const LUCK = AWAITED + DEPTHS + 1;
const FACE_DOWN = LUCK + 3 * 9;
const TALON_SIZE = FACE_DOWN + 22;
const UNTURNED = TALON_SIZE + 25;
const STOCK_BY_STAGE = UNTURNED + 25;
const KINGS_BY_COLUMNS = STOCK_BY_STAGE + STAGES * 9;
export const FEATURES = KINGS_BY_COLUMNS + 5 * 3 * 3;
/** No position has more features than this at once. */
export const MOST_FEATURES = 320;

export const features = changetype<Shorts>(memory.data(2 * MOST_FEATURES));
const places = changetype<Bytes>(memory.data(CARDS + SUITS));
const bands = changetype<Bytes>(memory.data(CARDS));

/** The same number for two values either way round. */
function pairing(one: i32, other: i32): i32 {
  const high = max(one, other);
  return ((high * (high + 1)) >> 1) + min(one, other);
}

export function stage(): i32 {
  return 4 * i32(counts.draw == 3) + counts.recyclesLeft;
}

function addCards(count: i32): i32 {
  memory.copy(changetype<usize>(places), changetype<usize>(place), CARDS);
  const easy = counts.recyclesLeft == UNLIMITED ? AFTER_PLAYS : UNDER_PLAYABLE;
  for (let index = 0; index < counts.talonSize; index++) {
    places[talon[index]] = select(BLOCKED, TALON, access[talon[index]] > easy);
  }
  let lucky = 0;
  for (let suit = 0; suit < SUITS; suit++) {
    const next = 4 * heights[suit] + suit;
    features[count++] = SUIT_BY_NEXT + heights[suit] * PLACES + places[next];
    for (let card = next; card < CARDS; card += 4) {
      const raising = BAND[toRaise[card]];
      const building = BAND[toBuild[kindOf(card)]];
      const band = min(raising, building);
      bands[card] = band;
      lucky += select(max(2 - band, 0), 0, places[card] == UNSEEN);
      features[count++] = CARD_BY_EFFORTS + (places[card] * BANDS + raising) * BANDS + building;
    }
  }
  const source = counts.awaited == NONE ? 0 : counts.awaited == STOCK ? 1 : 2;
  features[count++] = LUCK + source * 9 + (4 * lucky) / (counts.faceDown + counts.unturned + 1);
  return count;
}

function addTwins(count: i32): i32 {
  for (let colour = 0; colour < 2; colour++) {
    let card = CARDS - 4 + colour;
    let parents = pairing(places[card], places[card + 2]);
    features[count++] = TWINS_BY_RANK + (KING - 1) * PAIRINGS + parents;
    while (card >= 4 && parents != BOTH_UP) {
      card = (card - 4) ^ 1;
      const twins = pairing(places[card], places[card + 2]);
      features[count++] = TWINS_BY_RANK + (card >> 2) * PAIRINGS + twins;
      features[count++] = TWINS_BY_PARENTS + twins * PAIRINGS + parents;
      parents = twins;
    }
  }
  return count;
}

function addTalon(count: i32): i32 {
  const isTriple = i32(counts.draw == 3);
  for (let index = 0; index < counts.talonSize; index++) {
    const card = talon[index];
    const how = access[card];
    const hardness = i32(how > UNDER_PLAYABLE) + i32(how > AFTER_PLAYS);
    const soon = SOON[bands[card]];
    features[count++] = TALON_BY_ACCESS + how * BANDS + bands[card];
    features[count++] = TALON_BY_RANK + (hardness * 3 + (index >> 3)) * KING + (card >> 2);
    features[count] = TALON_BY_INDEX + (isTriple * 24 + index) * 2 + soon;
    count += i32(soon < 2);
  }
  return count;
}

/** In Draw 3, how the cards near each other in the talon help or hinder each other. */
function addTriples(count: i32): i32 {
  const size = counts.talonSize;
  let soonBefore = 0;
  let triple = 0;
  for (let index = 0; index < size; index++) {
    const card = talon[index];
    const slot = i32(u32(index) % 3);
    const soon = SOON[bands[card]];
    const cover = index + 1 < size ? SOON[bands[talon[index + 1]]] : 3;
    features[count++] = TALON_BY_NEIGHBOURS + ((slot * 3 + soon) * 4 + cover) * 4 + soonBefore;
    soonBefore = min(soonBefore + (i32(soon < 2) & i32(access[card] <= UNDER_PLAYABLE)), 3);
    triple = ((triple << 2) + soon + i32(bands[card] > 4)) & 63;
    features[count] = TRIPLE + (i32(index > 2) + i32(index > 8)) * 64 + triple;
    count += i32(slot == 2);
  }
  return count;
}

/** Where a card is, as a talon card at `index` sees it: up, unseen, before it, in a column, after it. */
function standing(card: i32, index: i32): i32 {
  const where = place[card];
  const other = select(0, select(1, 3, where == UNSEEN), where == UP);
  return select(2 + 2 * i32(indexOf[card] > index), other, where == TALON);
}

/** Under a pass limit, whether the cards that a talon card needs come by before it does. */
function addOrder(count: i32): i32 {
  for (let index = 0; index < counts.talonSize; index++) {
    const card = talon[index];
    const kind = kindOf(card);
    const turn = counts.recyclesLeft * 2 + i32(index < counts.cursor - 1);
    const raising = min(comesAt(card, raiseAt[card]) / PASS, 2);
    const building = min(comesAt(card, buildAt[kind]) / PASS, 2);
    const passes = (turn * 3 + raising) * 3 + building;
    features[count++] = TALON_BY_PASSES + passes * 3 + SOON[bands[card]];
    const below = card < 4 ? 0 : standing(card - 4, index);
    const parent = parentFor(kind);
    const parents =
      kind == EMPTY_COLUMNS ? 0 : pairing(standing(parent, index), standing(parent + 2, index));
    features[count++] = TALON_BY_ORDER + (turn * STANDINGS + below) * 15 + parents;
  }
  return count;
}

/** What stands between a head and its moving: unseen cards, and a twin that wants the same place. */
function hindrances(head: i32): i32 {
  const kind = kindOf(head);
  const parent = parentFor(kind);
  const parents =
    kind == EMPTY_COLUMNS ? 3 : i32(place[parent] == UNSEEN) + i32(place[parent + 2] == UNSEEN);
  return (min(unseenBelow[head], 3) * 4 + parents) * 4 + min(place[head ^ 2], LAID);
}

function addColumns(count: i32): i32 {
  let bare = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const head = heads[column];
    if (head == NONE) continue;
    const depth = min(depths[column], DEPTHS - 1);
    bare += i32(depth == 0);
    features[count++] = HEAD_BY_BUILDING + depth * BANDS + BAND[toBuild[kindOf(head)]];
    features[count++] = HEAD_BY_RAISING + depth * BANDS + BAND[toRaise[head]];
    features[count++] = HEAD_BY_RANK + depth * KING + (head >> 2);
    features[count++] = HEAD_BY_UNSEEN + (i32(depth > 0) + i32(depth > 2)) * 64 + hindrances(head);
  }
  let kings = 0;
  for (let card = CARDS - SUITS; card < CARDS; card++) kings += i32(place[card] < LAID);
  const empty = min(room[EMPTY_COLUMNS], 2);
  features[count++] = KINGS_BY_COLUMNS + (kings * 3 + empty) * 3 + min(bare, 2);
  return count;
}

function addCounts(count: i32): i32 {
  const awaited = counts.awaited;
  const inStock = counts.talonSize - counts.cursor + counts.unturned;
  features[count++] = STAGE + stage();
  features[count++] =
    AWAITED + (awaited == NONE ? 0 : awaited == STOCK ? DEPTHS : min(depths[awaited], DEPTHS - 1));
  features[count++] = FACE_DOWN + min(counts.faceDown, 21);
  features[count++] = TALON_SIZE + min(counts.talonSize, 24);
  features[count++] = UNTURNED + min(counts.unturned, 24);
  features[count++] = STOCK_BY_STAGE + stage() * 9 + min((inStock + 2) / 3, 8);
  return count;
}

/** Fills `features`, and gives their number. */
export function listFeatures(): i32 {
  measureEfforts();
  let count = addCounts(addColumns(addTwins(addCards(0))));
  if (!isTalonOpen()) count = addTalon(count);
  if (counts.draw == 3) count = addTriples(count);
  if (counts.recyclesLeft != UNLIMITED) count = addOrder(count);
  return count;
}
