import { msg, str } from '@lit/localize';
import { play, type Move } from '../../engine/moves.ts';
import { isFoundation, pileOf, type Position } from '../../engine/position.ts';
import { cardName } from '../../text/cards.ts';

/** A move that was made, in words that cannot be taken for advice. */
function namePlayed(position: Position, move: Move): string {
  const effect = play(position, move)?.effect;
  if (effect?.kind !== 'card')
    return effect?.kind === 'turn'
      ? msg('turning the stock.')
      : msg('going through the stock again.');
  const card = cardName(effect.card);
  if (isFoundation(effect.to)) return msg(str`${card} to a foundation.`);
  const top = pileOf(position, effect.to).up.at(-1);
  if (top === undefined) return msg(str`${card} to the empty column.`);
  const onto = cardName(top);
  return msg(str`${card} on ${onto}.`, { id: 'played-onto' });
}

export function describeRewind(position: Position, losing: Move): string {
  const move = namePlayed(position, losing);
  return msg(str`From here the game can still be won. The move that lost it: ${move}`);
}
