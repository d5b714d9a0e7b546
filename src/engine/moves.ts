import { ACE, buildsOn, cardCode, KING, parseCard, rankOf, suitOf, type Card } from './cards.ts';
import {
  COLUMNS,
  FIXED_SUITS,
  FOUNDATIONS,
  hasPassLeft,
  isColumn,
  isFoundation,
  isWon,
  pileIndex,
  pileOf,
  type Column,
  type FoundationId,
  type PileId,
  type Position,
  type Target,
} from './position.ts';

/** A token of the public notation: `s`, `7H-3`, `AS-f` or `AS-f2`. */
export type Move = string;

export const TURN: Move = 's';

/** What a move did, for scoring, sound and speech. */
export type MoveEffect =
  | { readonly kind: 'turn' | 'recycle' }
  | {
      readonly kind: 'card';
      readonly card: Card;
      readonly from: PileId;
      readonly to: Target;
      /** The face-down card that this turned over. */
      readonly revealed?: Card;
    };

export interface Played {
  /** The move as a record writes it: `-f2` only where `-f` would choose another foundation. */
  readonly move: Move;
  readonly effect: MoveEffect;
  readonly position: Position;
}

const TARGETS: readonly Target[] = [...FOUNDATIONS, ...COLUMNS];
const SOURCES: readonly PileId[] = ['waste', ...TARGETS];
const CARD_MOVE = /^(..)-([1-7]|f[1-4]?)$/;

function movableIn(position: Position, pile: PileId): readonly Card[] {
  const { up } = pileOf(position, pile);
  return isColumn(pile) ? up : up.slice(-1);
}

/** The cards that can be picked up, whether or not they have somewhere to go. */
export const movableCards = (position: Position): Card[] =>
  isWon(position) ? [] : SOURCES.flatMap((pile) => movableIn(position, pile));

/** The pile that a card can be picked up from, if it can be picked up. */
export const sourceOf = (position: Position, card: Card): PileId | undefined =>
  SOURCES.find((pile) => movableIn(position, pile).includes(card));

function accepts(position: Position, card: Card, from: PileId, to: Target): boolean {
  if (from === to || isWon(position)) return false;
  const top = pileOf(position, to).up.at(-1);
  if (isColumn(to)) return top === undefined ? rankOf(card) === KING : buildsOn(card, top);
  if (pileOf(position, from).up.at(-1) !== card) return false;
  if (top !== undefined) return suitOf(card) === suitOf(top) && rankOf(card) === rankOf(top) + 1;
  const suitFits =
    position.rules.foundations === 'any' || FIXED_SUITS[pileIndex(to)] === suitOf(card);
  return rankOf(card) === ACE && suitFits;
}

/** Every pile that a card may go to, foundations first, each kind from left to right. */
export function targetsOf(position: Position, card: Card): Target[] {
  const from = sourceOf(position, card);
  return from ? TARGETS.filter((to) => accepts(position, card, from, to)) : [];
}

const firstFoundation = (position: Position, card: Card, from: PileId): FoundationId | undefined =>
  FOUNDATIONS.find((to) => accepts(position, card, from, to));

/** The token that puts a card on a pile. */
export function makeMove(position: Position, card: Card, to: Target): Move {
  const number = pileIndex(to) + 1;
  if (isColumn(to)) return `${cardCode(card)}-${number}`;
  const from = sourceOf(position, card);
  const isFirst = from !== undefined && firstFoundation(position, card, from) === to;
  return `${cardCode(card)}-f${isFirst ? '' : number}`;
}

/** The card that a move names. A turn of the stock names none. */
export const cardIn = (move: Move): Card | undefined => parseCard(move.slice(0, 2));

/** Whether text has the form of a move, legal or not. */
export const isMoveToken = (text: string): boolean =>
  text === TURN || (CARD_MOVE.test(text) && cardIn(text) !== undefined);

export const canTurn = (position: Position): boolean =>
  position.stock.length > 0 || (position.waste.length > 0 && hasPassLeft(position));

/** Every legal move once, sorted as text, with plain `-f` and no move between foundations. */
export function legalMoves(position: Position): Move[] {
  const moves = new Set(canTurn(position) ? [TURN] : []);
  for (const from of SOURCES) {
    for (const card of movableIn(position, from)) {
      for (const to of isFoundation(from) ? COLUMNS : TARGETS) {
        if (!accepts(position, card, from, to)) continue;
        moves.add(`${cardCode(card)}-${isColumn(to) ? pileIndex(to) + 1 : 'f'}`);
      }
    }
  }
  return [...moves].sort();
}

function turnStock(position: Position): Played {
  const { stock, waste, rules, recycles } = position;
  if (stock.length === 0) {
    const recycled = { ...position, stock: waste, waste: [], recycles: recycles + 1 };
    return { move: TURN, effect: { kind: 'recycle' }, position: recycled };
  }
  const turned = {
    ...position,
    stock: stock.slice(rules.draw),
    waste: [...waste, ...stock.slice(0, rules.draw)],
  };
  return { move: TURN, effect: { kind: 'turn' }, position: turned };
}

function withPile(position: Position, pile: PileId, cards: Column): Position {
  if (isColumn(pile))
    return { ...position, columns: position.columns.with(pileIndex(pile), cards) };
  if (!isFoundation(pile)) return { ...position, waste: cards.up };
  return { ...position, foundations: position.foundations.with(pileIndex(pile), cards.up) };
}

function moveCard(position: Position, card: Card, from: PileId, to: Target): Played {
  const source = pileOf(position, from);
  const target = pileOf(position, to);
  const cut = source.up.indexOf(card);
  const revealed = cut === 0 ? source.down.at(-1) : undefined;
  const left =
    revealed === undefined
      ? { down: source.down, up: source.up.slice(0, cut) }
      : { down: source.down.slice(0, -1), up: [revealed] };
  const grown = { down: target.down, up: [...target.up, ...source.up.slice(cut)] };
  return {
    move: makeMove(position, card, to),
    effect: { kind: 'card', card, from, to, revealed },
    position: withPile(withPile(position, from, left), to, grown),
  };
}

function namedTarget(
  position: Position,
  card: Card,
  from: PileId,
  name: string,
): Target | undefined {
  if (name === 'f') return firstFoundation(position, card, from);
  return (name.startsWith('f') ? FOUNDATIONS : COLUMNS)[Number(name.at(-1)) - 1];
}

/** Makes a move, or gives `undefined` if it is not legal. */
export function play(position: Position, move: Move): Played | undefined {
  if (move === TURN) return canTurn(position) ? turnStock(position) : undefined;
  const [, code = '', name = ''] = CARD_MOVE.exec(move) ?? [];
  const card = parseCard(code);
  if (card === undefined) return undefined;
  const from = sourceOf(position, card);
  const to = from && namedTarget(position, card, from, name);
  return to && accepts(position, card, from, to) ? moveCard(position, card, from, to) : undefined;
}

export const joinMoves = (moves: readonly Move[]): string => moves.join('.');
export const splitMoves = (text: string): Move[] => (text === '' ? [] : text.split('.'));
