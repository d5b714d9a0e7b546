// What can be said against a move. Each fault is a fact about cards that the player had seen.
import { buildsOn, KING, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { cardIn, play, targetsOf, type MoveEffect, type Move } from '../../engine/moves.ts';
import {
  foundationHeight,
  hasPassLeft,
  isColumn,
  isFoundation,
  pileOf,
  type Position,
} from '../../engine/position.ts';
import { reachableStock } from '../advice/short-lines.ts';

/** The most telling first. */
export const FAULT_KINDS = [
  'up-early',
  'wrong-king',
  'took-place',
  'stock-order',
  'covered',
  'passed-by',
  'smaller-pile',
  'missed-reveal',
  'no-king',
  'waste-early',
  'before-looking',
] as const;

export type FaultKind = (typeof FAULT_KINDS)[number];

/** `stalled` is no move's fault: the player stopped while there was still a way on. */
export const MISTAKE_KINDS = [...FAULT_KINDS, 'stalled'] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** A card that has been seen, and has yet to find a place. In a column it lies on no face-up card. */
interface Waiting {
  readonly other: Card;
  readonly place: 'column' | 'waste' | 'stock';
}

/** `card` is the one that moved, and `other` the one that lost by it, or should have moved. */
export interface Fault extends Partial<Waiting> {
  readonly kind: FaultKind;
  readonly card?: Card;
}

type CardEffect = Extract<MoveEffect, { kind: 'card' }>;

/** Those in the stock have been seen only once it has been turned over. */
function waitingCards({ columns, waste, stock, recycles }: Position): Waiting[] {
  const heads = columns
    .filter(({ down, up }) => up.length > 0 && (down.length > 0 || rankOf(up[0]) !== KING))
    .sort((a, b) => b.down.length - a.down.length);
  return [
    ...heads.map(({ up }): Waiting => ({ other: up[0], place: 'column' })),
    ...waste.toReversed().map((other): Waiting => ({ other, place: 'waste' })),
    ...(recycles > 0 ? stock : []).map((other): Waiting => ({ other, place: 'stock' })),
  ];
}

const isNextUp = (position: Position, card: Card): boolean =>
  foundationHeight(position, suitOf(card)) + 1 === rankOf(card);

/** How many columns would take a card, wherever it is now. */
const placesFor = ({ columns }: Position, card: Card): number =>
  columns.filter(({ up }) =>
    up.length === 0 ? rankOf(card) === KING : buildsOn(card, up[up.length - 1]),
  ).length;

const hiddenUnder = (position: Position, { from, revealed }: CardEffect): number =>
  revealed === undefined ? 0 : pileOf(position, from).down.length;

/** The faults of a card's move that cost another waiting card its place. */
function lostPlaces(before: Position, { card, from, to }: CardEffect): Fault[] {
  const waiting = waitingCards(before).filter(
    ({ other }) => other !== card && !isNextUp(before, other),
  );
  if (isFoundation(to)) {
    const couldHold = isColumn(from) || placesFor(before, card) > 0;
    const ownPlace = isColumn(from) ? 1 : 0;
    return waiting
      .filter(({ other }) => buildsOn(other, card) && placesFor(before, other) === ownPlace)
      .flatMap((each) => (couldHold ? { kind: 'up-early', card, ...each } : []));
  }
  // A card that leaves one twin for the other, or one empty column for another, frees as much.
  const { down, up } = pileOf(before, from);
  const isHop = isColumn(from) && (up[0] !== card || (down.length === 0 && rankOf(card) === KING));
  if (isHop || placesFor(before, card) > 1) return [];
  const isKing = rankOf(card) === KING;
  return waiting
    .filter(({ other }) => (isKing ? rankOf(other) === KING : other === (card ^ 2)))
    .map((each) => ({ kind: isKing ? 'wrong-king' : 'took-place', card, ...each }));
}

/** In Draw 3, each card that leaves the waste changes which others come to its top. */
function putOutOfReach(before: Position, after: Position, card: Card): Fault[] {
  const [was, is] = [before, after].map((each) => reachableStock(each).map((stop) => stop.card));
  return waitingCards(before)
    .filter(({ other }) => other !== card && was.includes(other) && !is.includes(other))
    .filter(({ other }) => isNextUp(before, other) || placesFor(before, other) > 0)
    .map(({ other }) => ({ kind: 'stock-order', card, other }));
}

function cardFaults(before: Position, after: Position, effect: CardEffect): Fault[] {
  const { card, from, to } = effect;
  const faults = isFoundation(from) && isFoundation(to) ? [] : lostPlaces(before, effect);
  if (from === 'waste') faults.push(...putOutOfReach(before, after, card));
  const waiting = waitingCards(before).filter(({ other }) => other !== card);
  if (isColumn(to)) {
    const other = pileOf(before, to).up.at(-1);
    if (other !== undefined && isNextUp(before, other))
      faults.push({ kind: 'covered', card, other });
    if (from === 'waste' && !waiting.some((each) => buildsOn(each.other, card)))
      faults.push({ kind: 'waste-early', card });
  }
  const hasEmptied = isColumn(from) && pileOf(after, from).up.length === 0;
  if (hasEmptied && rankOf(card) !== KING && !waiting.some(({ other }) => rankOf(other) === KING))
    faults.push({ kind: 'no-king', card });
  return faults;
}

/** The faults that show only beside a better move. */
function missed(before: Position, played: MoveEffect, better: MoveEffect | undefined): Fault[] {
  const mayLookFirst = before.recycles === 0 && hasPassLeft(before);
  if (better?.kind === 'turn' && played.kind === 'card' && mayLookFirst)
    return [{ kind: 'before-looking', card: played.card }];
  if (better?.kind !== 'card') return [];
  const other = better.card;
  const depth = played.kind === 'card' ? hiddenUnder(before, played) : 0;
  if (hiddenUnder(before, better) <= depth) return [];
  return played.kind === 'card' && depth > 0
    ? [{ kind: 'smaller-pile', card: played.card, other }]
    : [{ kind: 'missed-reveal', other }];
}

/** What was wrong with a move, if anything can be said. One about the better move's card is best. */
export function faultOf(position: Position, move: Move, better: Move): Fault | undefined {
  const played = play(position, move);
  if (!played) return undefined;
  const { effect } = played;
  const top = position.waste.at(-1);
  const faults = [
    ...(effect.kind === 'card' ? cardFaults(position, played.position, effect) : []),
    ...missed(position, effect, play(position, better)?.effect),
  ];
  if (effect.kind !== 'card' && top !== undefined && targetsOf(position, top).length > 0)
    faults.push({ kind: 'passed-by', other: top });
  const rank = ({ kind, other }: Fault): number =>
    2 * FAULT_KINDS.indexOf(kind) + (other === cardIn(better) ? 0 : 1);
  return faults.sort((a, b) => rank(a) - rank(b)).at(0);
}
