import { DECK, makeCard, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { BERTH, BERTH_ON, BUILT, EMPTY_COLUMNS, NONE, RAISED } from './known-position.ts';
import { TALON, UNLIMITED, UNSEEN, type KnownPosition } from './known-position.ts';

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

const EFFORT_BY_ACCESS = Int8Array.of(1, 1, 2, 2, 2, 3, 4, 7, 10);
const UNSEEN_EFFORT = 6;
export const FAR = 20;
/** A moment in the turning of the stock is this for each recycle from now, plus a talon index. */
export const PASS = 32;

/**
 * How far each card is from being played: the long view that the network is given. An effort is a
 * rough count of moves, where waiting for an unseen card or for another pass counts as several.
 */
export class Efforts {
  /** For talon cards. */
  readonly access = new Int8Array(DECK.length);
  /** The effort until a berth has room. */
  readonly toBuild = new Int8Array(EMPTY_COLUMNS + 1);
  /** The effort until a card is next on its foundation. */
  readonly toRaise = new Int8Array(DECK.length);
  /** The moments at which those efforts end. Only a pass limit makes them matter. */
  readonly buildAt = new Int16Array(EMPTY_COLUMNS + 1);
  readonly raiseAt = new Int16Array(DECK.length);
  private readonly indexOf = new Int8Array(DECK.length);
  private readonly playable = new Int8Array(DECK.length);
  private recyclesLeft = 0;

  measure(known: KnownPosition): void {
    this.recyclesLeft = known.recyclesLeft;
    if (!known.isTalonOpen) this.measureTalon(known);
    else this.access.fill(EVERY_PASS);
    this.measureFoundations(known);
    this.measureColumns(known);
  }

  /** The first moment from `ready` on at which a talon card comes by. */
  comesAt(card: Card, ready: number): number {
    if (this.recyclesLeft === UNLIMITED) return 0;
    const index = this.indexOf[card];
    const passed = ready & (PASS - 1);
    return ready - passed + index + (index < passed ? PASS : 0);
  }

  private talonEffort(card: Card, ready: number, at: number): number {
    const effort = EFFORT_BY_ACCESS[this.access[card]];
    if (at - ready <= this.indexOf[card] || this.access[card] > UNDER_PLAYABLE) return effort;
    return effort + (at >= (this.recyclesLeft + 1) * PASS ? 4 : 1);
  }

  private measureTalon(known: KnownPosition): void {
    const { talon, talonSize, heights, cursor, draw, recyclesLeft } = known;
    const { access, playable, indexOf } = this;
    let playsBefore = 0;
    for (let index = 0; index < talonSize; index++) {
      const card = talon[index];
      indexOf[card] = index;
      playable[index] = +known.hasRoomFor(card) | +(heights[suitOf(card)] === rankOf(card) - 1);
      if (draw === 1 || index % 3 === 2) playsBefore += playable[index];
    }
    // What it takes to clear the cards that lie on one, in this pass and in the next.
    let now = 0;
    let next = 0;
    for (let index = talonSize - 1; index >= 0; index--) {
      const isLast = index === talonSize - 1;
      const ahead = index + 1 - cursor;
      if (isLast || (ahead >= 0 && (draw === 1 || ahead % 3 === 0))) now = 0;
      if (isLast || draw === 1 || index % 3 === 2) next = 0;
      if (draw === 1 || index % 3 === 2) playsBefore -= playable[index];
      let how: number;
      if (recyclesLeft === 0) {
        if (now <= 2) how = now === 0 ? THIS_PASS : UNDER_PLAYABLE;
        else if (now <= 9) how = now <= 5 ? NEARLY : HARDLY;
        else how = now <= 18 ? DEEP : BURIED;
      } else if (next === 0 && (now === 0 || recyclesLeft === UNLIMITED)) how = EVERY_PASS;
      else if (now <= 2) how = now === 0 ? THIS_PASS : UNDER_PLAYABLE;
      else if (next === 0) how = NEXT_PASS;
      else {
        // Each card played from earlier in the talon moves this one a place forward.
        const lacking = ((index + 1) % 3) - playsBefore;
        if (next <= 2 || lacking <= 0) how = AFTER_PLAYS;
        else how = lacking === 1 ? NEARLY : HARDLY;
      }
      access[talon[index]] = how;
      now += 4 - 3 * playable[index];
      next += 4 - 3 * playable[index];
    }
  }

  private measureFoundations({ heights, place, room, cursor }: KnownPosition): void {
    const { toRaise, raiseAt } = this;
    for (let suit = 0; suit < heights.length; suit++) {
      let effort = 0;
      let ready = Math.max(cursor - 1, 0);
      for (let card = makeCard(heights[suit] + 1, suit); card < DECK.length; card += 4) {
        toRaise[card] = Math.min(effort, FAR);
        raiseAt[card] = ready;
        if (effort >= FAR) continue;
        if (place[card] === TALON) {
          const at = this.comesAt(card, ready);
          effort += this.talonEffort(card, ready, at);
          ready = at;
        } else if (place[card] === UNSEEN) effort += UNSEEN_EFFORT;
        else effort += room[BERTH_ON[card]] > 0 ? 1 : 2;
      }
    }
  }

  private measureColumns({ room, heads, depths, place, heights, cursor }: KnownPosition): void {
    const { toBuild, toRaise, buildAt } = this;
    const now = Math.max(cursor - 1, 0);
    let toEmpty = FAR;
    for (let column = 0; column < heads.length; column++) {
      if (heads[column] === NONE && depths[column] === 0) continue;
      toEmpty = Math.min(toEmpty, 3 + 2 * depths[column] - (heads[column] === NONE ? 1 : 0));
    }
    toBuild[EMPTY_COLUMNS] = room[EMPTY_COLUMNS] > 0 ? 0 : toEmpty;
    buildAt[EMPTY_COLUMNS] = now;
    const lowest = BERTH[0] + 2 * Math.min(heights[0], heights[1], heights[2], heights[3]);
    for (let berth = EMPTY_COLUMNS - 1; berth >= lowest; berth--) {
      if (room[berth] > 0) {
        toBuild[berth] = 0;
        buildAt[berth] = now;
        continue;
      }
      let least = FAR;
      let soonest = now;
      const first = makeCard((berth >> 1) + 1, (berth & 1) ^ 1);
      for (let parent = first; parent <= first + 2; parent += 2) {
        const above = BERTH[parent];
        let effort = toBuild[above];
        let at = buildAt[above];
        if (place[parent] === UNSEEN) {
          effort = place[parent ^ 2] === UNSEEN ? UNSEEN_EFFORT - 1 : UNSEEN_EFFORT + 1;
          at = now;
        } else if (place[parent] === TALON) {
          at = this.comesAt(parent, at);
          effort += this.talonEffort(parent, buildAt[above], at);
        } else if (place[parent] === RAISED) {
          effort += 1 + 2 * (heights[suitOf(parent)] - rankOf(parent));
        } else {
          // The parent is taken, until the card on it goes up.
          const child = makeCard(berth >> 1, berth & 1);
          effort = 1 + toRaise[place[child] === BUILT ? child : child + 2];
          at = now;
        }
        if (effort >= least) continue;
        least = effort;
        soonest = at;
      }
      toBuild[berth] = least;
      buildAt[berth] = soonest;
    }
  }
}
