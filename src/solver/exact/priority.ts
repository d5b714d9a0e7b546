import { cardOf, goesUp, type Placement } from '../placement.ts';
import { countBits } from './bits.ts';
import type { CardMap } from './card-map.ts';
import { childrenOf, kindOf } from './kinds.ts';
import type { SearchState } from './search-state.ts';
import { lidOf, reachThisPass } from './talon.ts';

const REVEAL = 100;
const LAST_CARD_UP = 90;
const LID = 90;
const THIS_PASS = 80;
const PARENT_OF_HEAD = 60;
const TALON_UP = 50;
const LAST_CARD_LAID = 45;
const TALON_LAID = 40;
const NEXT_PASS = 30;

/** How promising a placement is. This orders the search, and has no say in its verdict. */
export function priorityOf(placement: Placement, state: SearchState, cardMap: CardMap): number {
  const card = cardOf(placement);
  if (state.isHead(card)) {
    const depth = cardMap.depth[card];
    if (depth > 0) return REVEAL + 2 * depth + (goesUp(placement) ? 1 : 0);
    return goesUp(placement) ? LAST_CARD_UP : LAST_CARD_LAID;
  }
  if (cardMap.isLimited && !state.isOpen) {
    const place = 1 << cardMap.place[card];
    const pass = reachThisPass(state, cardMap) & place ? THIS_PASS : NEXT_PASS;
    return pass - countBits(state.places & (place - 1));
  }
  if (lidOf(state) === 1 << cardMap.place[card]) return LID;
  if (goesUp(placement)) return TALON_UP;
  return childrenOf(kindOf(card)) & (state.headsA | state.headsB) ? PARENT_OF_HEAD : TALON_LAID;
}

/** A bonus from 0 to 63 that each round of the search gives a card. The first round gives none. */
export function jitterOf(placement: Placement, round: number): number {
  if (round === 0) return 0;
  const seed = Math.imul(2 * cardOf(placement) + 1, 0x9e3779b1) ^ Math.imul(round, 0x85ebca6b);
  return Math.imul(seed, 0xc2b2ae35) >>> 26;
}
