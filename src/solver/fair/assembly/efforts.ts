// How far each card is from being played: the long view that the network is given. An effort is a
// rough count of moves, where waiting for an unseen card or for another pass counts as several.
import { LAID, EMPTY_COLUMNS, NONE, UP, TALON, UNLIMITED, UNSEEN } from '../layout';
import { Bytes, Shorts } from './arrays';
import { kindOf, kindOn, CARDS, COLUMNS, counts, depths, heads, heights } from './position';
import { parentFor, place, room, SUITS, talon } from './position';

// How a talon card can be had, from the easiest way to the hardest.
const EVERY_PASS = 0;
const THIS_PASS = 1;
/** By playing the cards on it, which have their places. */
export const UNDER_PLAYABLE = 2;
const NEXT_PASS = 3;
/** In the next pass, after plays that are there to be made. */
export const AFTER_PLAYS = 4;
/** After one play that is not there yet. */
const NEARLY = 5;
const HARDLY = 6;
const DEEP = 7;
const BURIED = 8;
export const ACCESSES = 9;

const EFFORT_BY_ACCESS = changetype<Bytes>(memory.data<i8>([1, 1, 2, 2, 2, 3, 4, 7, 10]));
const UNSEEN_EFFORT = 6;
const FAR = 20;
/** A moment in the turning of the stock is this for each recycle from now, plus a talon index. */
export const PASS = 32;

/** For talon cards: how each can be had, and where it lies. */
export const access = changetype<Bytes>(memory.data(CARDS));
export const indexOf = changetype<Bytes>(memory.data(CARDS));
/** The effort until a kind of card has room, and until a card is next on its foundation. */
export const toBuild = changetype<Bytes>(memory.data(EMPTY_COLUMNS + 1));
export const toRaise = changetype<Bytes>(memory.data(CARDS));
/** The moments at which those efforts end. They are kept only under a pass limit. */
export const buildAt = changetype<Shorts>(memory.data(2 * (EMPTY_COLUMNS + 1)));
export const raiseAt = changetype<Shorts>(memory.data(2 * CARDS));
/** How many unseen cards must go up before each card can. */
export const unseenBelow = changetype<Bytes>(memory.data(CARDS));
/** The effort of getting hold of each card, once it has somewhere to go. */
const toGet = changetype<Bytes>(memory.data(CARDS));
const playable = changetype<Bytes>(memory.data(CARDS));

/** The first moment from `ready` on at which a talon card comes by. */
export function comesAt(card: i32, ready: i32): i32 {
  return ready + ((indexOf[card] - ready) & (PASS - 1));
}

/** What it adds to a talon card's effort that it must wait for another pass, which may not come. */
function waitFor(card: i32, ready: i32, at: i32): i32 {
  const waits = i32((at ^ ready) >= PASS) & i32(access[card] <= UNDER_PLAYABLE);
  return waits * (1 + 3 * i32(at >= (counts.recyclesLeft + 1) * PASS));
}

function accessOf(now: i32, next: i32, lacking: i32): i32 {
  const recyclesLeft = counts.recyclesLeft;
  if (recyclesLeft == 0) {
    if (now <= 2) return THIS_PASS + i32(now > 0);
    return NEARLY + i32(now > 5) + i32(now > 9) + i32(now > 18);
  }
  if (next == 0 && (now == 0 || recyclesLeft == UNLIMITED)) return EVERY_PASS;
  if (now <= 2) return THIS_PASS + i32(now > 0);
  if (next == 0) return NEXT_PASS;
  return AFTER_PLAYS + i32(next > 2) * max(lacking, 0);
}

function measureTalon(): void {
  const size = counts.talonSize;
  const cursor = counts.cursor;
  const isSingle = i32(counts.draw == 1);
  let playsBefore = 0;
  for (let index = 0; index < size; index++) {
    const card = talon[index];
    indexOf[card] = index;
    playable[index] = i32(room[kindOf(card)] > 0) | i32(heights[card & 3] == card >> 2);
    playsBefore += playable[index] & (isSingle | i32(u32(index) % 3 == 2));
  }
  // What it takes to clear the cards that lie on one, in this pass and in the next.
  let now = 0;
  let next = 0;
  for (let index = size - 1; index >= 0; index--) {
    const ahead = index + 1 - cursor;
    const comesNow = i32(ahead >= 0) & (isSingle | i32(u32(ahead) % 3 == 0));
    const comesNext = isSingle | i32(u32(index) % 3 == 2);
    now *= 1 - comesNow;
    next *= 1 - comesNext;
    playsBefore -= playable[index] & comesNext;
    // Each card played from earlier in the talon moves this one a place forward.
    access[talon[index]] = accessOf(now, next, i32(u32(index + 1) % 3) - playsBefore);
    now += 4 - 3 * playable[index];
    next += 4 - 3 * playable[index];
  }
}

function measureFoundations(): void {
  const isLimited = counts.recyclesLeft != UNLIMITED;
  for (let suit = 0; suit < SUITS; suit++) {
    let effort = 0;
    let unseen = 0;
    let ready = max(counts.cursor - 1, 0);
    for (let card = 4 * heights[suit] + suit; card < CARDS; card += 4) {
      const where = place[card];
      toRaise[card] = min(effort, FAR);
      unseenBelow[card] = unseen;
      unseen += i32(where == UNSEEN);
      const inColumn = 2 - i32(room[kindOn(card)] > 0);
      const other = select(UNSEEN_EFFORT, inColumn, where == UNSEEN);
      toGet[card] = select(EFFORT_BY_ACCESS[access[card]], other, where == TALON);
      effort += toGet[card];
      if (!isLimited) continue;
      raiseAt[card] = ready;
      const at = select(comesAt(card, ready), ready, where == TALON);
      effort += waitFor(card, ready, at);
      ready = at;
    }
  }
}

function effortToEmpty(): i32 {
  let least = FAR;
  for (let column = 0; column < COLUMNS; column++) {
    const effort = 2 + 2 * depths[column] + i32(heads[column] != NONE);
    least = min(least, select(effort, FAR, effort > 2));
  }
  return least;
}

function measureColumns(): void {
  const now = max(counts.cursor - 1, 0);
  const isLimited = counts.recyclesLeft != UNLIMITED;
  toBuild[EMPTY_COLUMNS] = room[EMPTY_COLUMNS] > 0 ? 0 : effortToEmpty();
  buildAt[EMPTY_COLUMNS] = now;
  const lowest = 2 + 2 * min(min(heights[0], heights[1]), min(heights[2], heights[3]));
  for (let kind = EMPTY_COLUMNS - 1; kind >= lowest; kind--) {
    const first = parentFor(kind);
    const above = kindOf(first);
    const ready = buildAt[above];
    // A parent in a column is taken, until the card on it goes up.
    const child = ((kind >> 1) << 2) - 4 + (kind & 1);
    const toFree = 1 + toRaise[select(child, child + 2, place[child] == LAID)];
    let least = select(0, FAR, room[kind] > 0);
    let soonest = now;
    for (let parent = first; parent < first + 4; parent += 2) {
      const where = place[parent];
      const toSee = UNSEEN_EFFORT + 1 - 2 * i32(place[parent ^ 2] == UNSEEN);
      const toLower = 2 * (heights[parent & 3] - (parent >> 2)) - 1;
      let effort = select(toSee, toFree, where == UNSEEN);
      effort = select(toBuild[above] + toGet[parent], effort, where == TALON);
      effort = select(toBuild[above] + toLower, effort, where == UP);
      if (isLimited) {
        const comes = select(comesAt(parent, ready), ready, where == TALON);
        effort += waitFor(parent, ready, comes);
        const at = select(comes, now, i32(where == TALON) | i32(where == UP));
        soonest = select(at, soonest, effort < least);
      }
      least = min(least, effort);
    }
    toBuild[kind] = least;
    buildAt[kind] = soonest;
  }
}

/** Whether the talon is a mere set: any card can be had, and taking one costs nothing. */
export function isTalonOpen(): bool {
  return counts.draw == 1 && counts.recyclesLeft == UNLIMITED;
}

export function measureEfforts(): void {
  if (!isTalonOpen()) measureTalon();
  else for (let index = 0; index < counts.talonSize; index++) access[talon[index]] = EVERY_PASS;
  measureFoundations();
  measureColumns();
}
