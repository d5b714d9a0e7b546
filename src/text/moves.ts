import { msg, str } from '@lit/localize';
import { play, type MoveEffect, type Move } from '../engine/moves.ts';
import { pileOf, type Position } from '../engine/position.ts';
import type { Step } from '../engine/record.ts';
import { cardName, pileName } from './cards.ts';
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
