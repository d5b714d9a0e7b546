import { msg, str } from '@lit/localize';
import { ACE, rankOf, suitOf, type Card } from '../engine/cards.ts';
import { suitName } from './cards.ts';

/**
 * A card's name where English puts "the" before it. In Spanish, French and German the article
 * depends on the rank, so it is part of these names. German sentences all take the accusative.
 */
export function cardInSentence(card: Card): string {
  const [rank, suit] = [rankOf(card), suitName(suitOf(card))];
  if (rank === ACE) return msg(str`ace of ${suit}`);
  if (rank <= 10) return msg(str`${rank} of ${suit}`, { id: 'number-card' });
  return [msg(str`jack of ${suit}`), msg(str`queen of ${suit}`), msg(str`king of ${suit}`)][
    rank - 11
  ];
}
