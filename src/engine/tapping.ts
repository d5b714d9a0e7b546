import { ACE, KING, rankOf, type Card } from './cards.ts';
import { canTurn, makeMove, sourceOf, targetsOf, TURN, type Move } from './moves.ts';
import {
  FOUNDATIONS,
  isColumn,
  isFoundation,
  pileIndex,
  pileOf,
  type PileId,
  type Position,
  type Target,
} from './position.ts';

/** When one tap moves a card: never, when it has one place to go, or always. */
export const AUTO_MOVE_VALUES = ['off', 'single', 'always'] as const;
type AutoMove = (typeof AUTO_MOVE_VALUES)[number];

/** What was tapped: a pile, and the face-up card in it, if it was one. */
export interface Tap {
  readonly pile: PileId;
  readonly card?: Card;
}

/** The card has no place to go, or not the pile that was tried. Without a card, the stock is spent. */
export interface Refusal {
  readonly card?: Card;
  readonly pile?: PileId;
}

/** The move that a hint is pointing out. */
type Hinted = Partial<Tap>;

export type TapOutcome =
  | { readonly kind: 'move'; readonly move: Move }
  | { readonly kind: 'lift'; readonly card: Card }
  | ({ readonly kind: 'refuse' } & Refusal)
  | { readonly kind: 'drop' };

/** The places that a tap may send a card to, best first. */
function placesFor(position: Position, card: Card): Target[] {
  const from = sourceOf(position, card);
  if (!from || isFoundation(from)) return [];
  const { down, up } = pileOf(position, from);
  const headsColumn =
    isColumn(from) && rankOf(card) === KING && down.length === 0 && up[0] === card;
  const targets = targetsOf(position, card);
  const columns = headsColumn ? [] : targets.filter(isColumn);
  const own = isColumn(from) ? pileIndex(from) : -1;
  return [
    ...targets.filter(isFoundation).slice(0, 1),
    ...columns.filter((to) => pileIndex(to) > own),
    ...columns.filter((to) => pileIndex(to) < own),
  ];
}

function autoMoves(position: Position, card: Card, setting: AutoMove): boolean {
  const places = placesFor(position, card);
  if (setting !== 'single') return setting === 'always' && places.length > 0;
  // An Ace could also go on a 2, which no player means by a tap.
  if (rankOf(card) === ACE) return places.length > 0;
  const kinds = places.map((to) => (isColumn(to) && rankOf(card) === KING ? 'empty column' : to));
  return new Set(kinds).size === 1;
}

function toBestPlace(position: Position, card: Card, hint?: Hinted): TapOutcome {
  const places = placesFor(position, card);
  const best = places.find((to) => hint?.card === card && hint.pile === to) ?? places.at(0);
  return best ? { kind: 'move', move: makeMove(position, card, best) } : { kind: 'refuse', card };
}

/** Puts a card on a pile, or refuses. */
export function place(position: Position, card: Card, pile: PileId): TapOutcome {
  const to = targetsOf(position, card).find((target) => target === pile);
  return to ? { kind: 'move', move: makeMove(position, card, to) } : { kind: 'refuse', card, pile };
}

/** Puts a card on its foundation, or refuses. One that is there already stays. */
export function sendUp(position: Position, card: Card): TapOutcome {
  const from = sourceOf(position, card);
  if (from && isFoundation(from)) return { kind: 'drop' };
  return place(position, card, targetsOf(position, card).find(isFoundation) ?? FOUNDATIONS[0]);
}

/** Decides what a tap does, given the card that is lifted. A hinted card that it sends goes as hinted. */
export function resolveTap(
  position: Position,
  lifted: Card | undefined,
  { pile, card }: Tap,
  autoMove: AutoMove,
  hint?: Hinted,
): TapOutcome {
  if (pile === 'stock')
    return canTurn(position) ? { kind: 'move', move: TURN } : { kind: 'refuse' };
  if (card !== undefined && card === lifted) {
    return isFoundation(pile) ? { kind: 'drop' } : toBestPlace(position, card, hint);
  }
  const placed = lifted === undefined ? undefined : place(position, lifted, pile);
  if (placed?.kind === 'move') return placed;
  if (card === undefined || !sourceOf(position, card)) return placed ?? { kind: 'drop' };
  // Lifting a card that cannot move would make the next tap a lift too.
  const choices = isFoundation(pile)
    ? targetsOf(position, card).filter(isColumn)
    : placesFor(position, card);
  if (autoMove === 'always' && choices.length === 0) return { kind: 'refuse', card };
  const isSent = lifted === undefined && autoMoves(position, card, autoMove);
  return isSent ? toBestPlace(position, card, hint) : { kind: 'lift', card };
}
