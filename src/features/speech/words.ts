// What a screen reader is told of the cards, on request or when one is lifted or refused.
import { msg, str } from '@lit/localize';
import type { Card } from '../../engine/cards.ts';
import { legalMoves, targetsOf } from '../../engine/moves.ts';
import {
  FOUNDATIONS,
  isColumn,
  isFoundation,
  PILES,
  type PileId,
  type Position,
} from '../../engine/position.ts';
import type { Refusal } from '../../engine/tapping.ts';
import { cardInSentence, cardName, pileName } from '../../text/cards.ts';
import { formatList } from '../../text/grammar.ts';
import { describeMove } from '../../text/moves.ts';
import { describePile } from '../../text/piles.ts';

/** What a key can have read out. */
export type Reading = 'pile' | 'board' | 'foundations' | 'moves';

export function readOut(
  position: Position,
  reading: Reading,
  pile: PileId,
  isOpen = false,
): string {
  if (reading === 'moves') {
    const moves = legalMoves(position).map((move) => describeMove(position, move));
    return moves.join(' ') || msg('There is no legal move.');
  }
  const piles = { pile: [pile], board: PILES, foundations: FOUNDATIONS }[reading];
  return piles.map((each) => `${describePile(position, each, isOpen)}.`).join(' ');
}

export function describeLift(position: Position, lifted: Card, isFull: boolean): string {
  const card = cardName(lifted);
  if (!isFull) return msg(str`Lifted ${card}.`);
  const targets = targetsOf(position, lifted).filter((to, index) => index === 0 || isColumn(to));
  const piles = formatList(targets.map(pileName), 'disjunction');
  return targets.length > 0
    ? msg(str`Lifted ${card}. It can go to ${piles}.`)
    : msg(str`Lifted ${card}. It has nowhere to go.`);
}

export function describeRefusal(position: Position, refusal: Refusal): string {
  if (refusal.card === undefined) return msg('The stock cannot be turned again.');
  const card = cardInSentence(refusal.card);
  if (!refusal.pile) return msg(str`The ${card} has nowhere to go.`);
  if (isFoundation(refusal.pile) && !targetsOf(position, refusal.card).some(isFoundation)) {
    return msg(str`The ${card} cannot go to a foundation yet.`);
  }
  const pile = pileName(refusal.pile);
  return msg(str`The ${card} cannot go to ${pile}.`);
}
