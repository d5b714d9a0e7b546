import { msg, str } from '@lit/localize';
import type { Card } from '../engine/cards.ts';
import { play, targetsOf, type MoveEffect, type Move } from '../engine/moves.ts';
import { isColumn, isFoundation, pileOf, type Position } from '../engine/position.ts';
import type { Step } from '../engine/record.ts';
import type { Refusal } from '../engine/tapping.ts';
import { cardInSentence, cardName, pileName } from './cards.ts';
import { formatList } from './grammar.ts';
import { describePile } from './piles.ts';

/** A move as a sentence that gives no hidden card away. */
export function describeEffect(effect: MoveEffect): string {
  if (effect.kind !== 'card')
    return effect.kind === 'turn' ? msg('Turn the stock.') : msg('Go through the stock again.');
  const [card, pile] = [cardName(effect.card), pileName(effect.to)];
  const move = msg(str`${card} to ${pile}.`, {
    desc: 'A move: a card, and the pile that it goes to',
  });
  return move[0].toUpperCase() + move.slice(1);
}

export function describeMove(position: Position, move: Move): string {
  const effect = play(position, move)?.effect;
  return effect ? describeEffect(effect) : '';
}

/** What the move that led to a step did. In full, it adds what the move left behind. */
export function describeStep({ last, position }: Step, isFull: boolean): string {
  if (!last) return '';
  const { effect } = last;
  if (effect.kind !== 'card') {
    if (effect.kind === 'recycle') return msg('The waste is back in the stock.');
    const stock = isFull ? ` ${describePile(position, 'stock')}.` : '';
    return `${describePile(position, 'waste')}.${stock}`;
  }
  const sentences = [describeEffect(effect)];
  const [left, pile] = [pileOf(position, effect.from).up.at(-1), pileName(effect.from)];
  const card = left === undefined ? undefined : cardName(left);
  if (effect.revealed !== undefined) sentences.push(msg(str`Revealed ${card}.`));
  else if (card === undefined && isFull) sentences.push(msg(str`${pile} is empty.`));
  else if (card && (isFull || effect.from === 'waste'))
    sentences.push(msg(str`${pile} shows ${card}.`));
  return sentences.join(' ');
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
