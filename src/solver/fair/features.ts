import { DECK, KING, makeCard, rankOf } from '../../engine/cards.ts';
import { ACCESSES, AFTER_PLAYS, Efforts, PASS, UNDER_PLAYABLE } from './efforts.ts';
import { BERTH, BUILT, EMPTY_COLUMNS, NONE, STOCK, TALON } from './known-position.ts';
import { UNLIMITED, type KnownPosition } from './known-position.ts';

/** Efforts, from 0 to the furthest, sorted into bands. */
const BAND = Int8Array.of(0, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6);
const BANDS = 7;
/** Bands sorted again: playable now, soon, or not soon. */
const SOON = Int8Array.of(0, 1, 1, 2, 2, 2, 2);
const DEPTHS = 7;
/** A sixth place, for a talon card that is hard to get at. */
const BLOCKED = 5;
const PLACES = 6;
/** The ways for two twins to be in six places, either way round. */
const PAIRINGS = 21;
const BOTH_RAISED = 14;

let total = 0;
/** Sets aside a feature for every combination of some values, and gives the first. */
function block(...sizes: number[]): number {
  const first = total;
  total += sizes.reduce((product, size) => product * size);
  return first;
}

const TWINS_BY_RANK = block(KING, PAIRINGS);
const TWINS_BY_PARENTS = block(PAIRINGS, PAIRINGS);
const CARD_BY_EFFORTS = block(PLACES, BANDS, BANDS);
const SUIT_BY_NEXT = block(KING, PLACES);
const TALON_BY_ACCESS = block(ACCESSES, BANDS);
const TALON_BY_RANK = block(3, KING);
const TALON_BY_NEIGHBOURS = block(3, 3, 4, 3);
const TALON_BY_INDEX = block(24, 2);
const TALON_BY_RECYCLES = block(4, 3, 2);
const HEAD_BY_BUILDING = block(DEPTHS, BANDS);
const HEAD_BY_RAISING = block(DEPTHS, BANDS);
const HEAD_BY_RANK = block(DEPTHS, KING);
const AWAITED = block(DEPTHS + 1);
const LUCK = block(3, 8);
const FACE_DOWN = block(22);
const TALON_SIZE = block(25);
const UNTURNED = block(25);
const STOCK_BY_RECYCLES = block(4, 9);
const KINGS_BY_COLUMNS = block(5, 3, 3);

export const FEATURES = total;
/** No position has more features than this at once. */
export const MOST_FEATURES = 255;

/** The lower of two bands. */
const NEARER = Int8Array.from({ length: BANDS * BANDS }, (_, pair) =>
  Math.min(Math.floor(pair / BANDS), pair % BANDS),
);
/** For an unseen card, 2 if it could be played at once and 1 if after one move. */
const LUCK_OF = Int8Array.from({ length: PLACES * BANDS * BANDS }, (_, kind) =>
  kind < NEARER.length ? Math.max(2 - NEARER[kind], 0) : 0,
);
const PAIRING = Int8Array.from({ length: PLACES * PLACES }, (_, pair) => {
  const [low, high] = [Math.floor(pair / PLACES), pair % PLACES].sort();
  return (high * (high + 1)) / 2 + low;
});

const efforts = new Efforts();
const { access, toBuild, toRaise, buildAt, raiseAt } = efforts;
const places = new Int8Array(DECK.length);
const bands = new Int8Array(DECK.length);

function addCards(known: KnownPosition, list: Int16Array): number {
  const { place, heights, talon, talonSize, awaited, faceDown, unturned } = known;
  const easy = known.recyclesLeft === UNLIMITED ? AFTER_PLAYS : UNDER_PLAYABLE;
  let count = 0;
  let lucky = 0;
  for (let card = 0; card < DECK.length; card++) places[card] = place[card];
  for (let index = 0; index < talonSize; index++) {
    places[talon[index]] = TALON + (BLOCKED - TALON) * +(access[talon[index]] > easy);
  }
  for (let suit = 0; suit < heights.length; suit++) {
    for (let card = makeCard(heights[suit] + 1, suit); card < DECK.length; card += 4) {
      const pair = BAND[toRaise[card]] * BANDS + BAND[toBuild[BERTH[card]]];
      const kind = places[card] * BANDS * BANDS + pair;
      bands[card] = NEARER[pair];
      lucky += LUCK_OF[kind];
      list[count++] = CARD_BY_EFFORTS + kind;
    }
  }
  for (let suit = 0; suit < heights.length; suit++) {
    const height = heights[suit];
    if (height === KING) continue;
    list[count++] = SUIT_BY_NEXT + height * PLACES + places[makeCard(height + 1, suit)];
  }
  const source = awaited === NONE ? 0 : awaited === STOCK ? 1 : 2;
  list[count++] = LUCK + source * 8 + (((4 * lucky) / (faceDown + unturned + 1)) | 0);
  return count;
}

function addTwins(list: Int16Array, count: number): number {
  for (let colour = 0; colour < 2; colour++) {
    let parents = NONE;
    for (let rank = KING; rank > 0 && parents !== BOTH_RAISED; rank--) {
      const card = makeCard(rank, (colour + rank) & 1);
      const twins = PAIRING[places[card] * PLACES + places[card ^ 2]];
      list[count++] = TWINS_BY_RANK + (rank - 1) * PAIRINGS + twins;
      if (parents !== NONE) list[count++] = TWINS_BY_PARENTS + twins * PAIRINGS + parents;
      parents = twins;
    }
  }
  return count;
}

function addTalon(known: KnownPosition, list: Int16Array, count: number): number {
  const { talon, talonSize, draw, recyclesLeft } = known;
  let soonBefore = 0;
  for (let index = 0; index < talonSize; index++) {
    const card = talon[index];
    const how = access[card];
    const band = bands[card];
    const soon = SOON[band];
    list[count++] = TALON_BY_ACCESS + how * BANDS + band;
    if (how > UNDER_PLAYABLE) {
      const hardness = how <= AFTER_PLAYS ? 0 : how === AFTER_PLAYS + 1 ? 1 : 2;
      list[count++] = TALON_BY_RANK + hardness * KING + rankOf(card) - 1;
    }
    if (draw === 3) {
      const cover = index + 1 < talonSize ? SOON[bands[talon[index + 1]]] : 3;
      const pattern = ((index % 3) * 3 + soon) * 4 + cover;
      list[count++] = TALON_BY_NEIGHBOURS + pattern * 3 + Math.min(soonBefore, 2);
      if (soon < 2 && how <= UNDER_PLAYABLE) soonBefore++;
    }
    if (soon === 2) continue;
    list[count++] = TALON_BY_INDEX + index * 2 + soon;
    if (recyclesLeft === UNLIMITED) continue;
    const ready = toRaise[card] < toBuild[BERTH[card]] ? raiseAt[card] : buildAt[BERTH[card]];
    const recycles = Math.min((efforts.comesAt(card, ready) / PASS) | 0, 3);
    list[count++] = TALON_BY_RECYCLES + (recycles * 3 + recyclesLeft) * 2 + soon;
  }
  return count;
}

function addColumns(known: KnownPosition, list: Int16Array, count: number): number {
  const { heads, depths, place, room } = known;
  let bare = 0;
  for (let column = 0; column < heads.length; column++) {
    const head = heads[column];
    if (head === NONE) continue;
    const depth = Math.min(depths[column], DEPTHS - 1);
    if (depth === 0) bare++;
    list[count++] = HEAD_BY_BUILDING + depth * BANDS + BAND[toBuild[BERTH[head]]];
    list[count++] = HEAD_BY_RAISING + depth * BANDS + BAND[toRaise[head]];
    list[count++] = HEAD_BY_RANK + depth * KING + rankOf(head) - 1;
  }
  let kings = 0;
  for (let card = makeCard(KING, 0); card < DECK.length; card++) if (place[card] < BUILT) kings++;
  const empty = Math.min(room[EMPTY_COLUMNS], 2);
  list[count++] = KINGS_BY_COLUMNS + (kings * 3 + empty) * 3 + Math.min(bare, 2);
  return count;
}

/** Lists what the network is told of a position, and gives the number of features. */
export function listFeatures(known: KnownPosition, list: Int16Array): number {
  const { awaited, depths, faceDown, talonSize, unturned, cursor, recyclesLeft } = known;
  efforts.measure(known);
  let count = addColumns(known, list, addTwins(list, addCards(known, list)));
  if (!known.isTalonOpen) count = addTalon(known, list, count);
  if (awaited === NONE || awaited === STOCK) list[count++] = AWAITED + (awaited === NONE ? 0 : 7);
  else list[count++] = AWAITED + Math.min(depths[awaited], DEPTHS - 1);
  list[count++] = FACE_DOWN + Math.min(faceDown, 21);
  list[count++] = TALON_SIZE + Math.min(talonSize, 24);
  list[count++] = UNTURNED + Math.min(unturned, 24);
  const turnsLeft = Math.min(((talonSize - cursor + unturned + 2) / 3) | 0, 8);
  list[count++] = STOCK_BY_RECYCLES + recyclesLeft * 9 + turnsLeft;
  return count;
}

export const STAGES = 12;

/** How far a game has come. The network weighs its hidden units anew for each stage. */
export const stageOf = ({ faceDown, recyclesLeft, unturned }: KnownPosition): number =>
  Math.min((faceDown / 5) | 0, 3) * 3 +
  (recyclesLeft === UNLIMITED ? Math.min(unturned, 1) : recyclesLeft);
