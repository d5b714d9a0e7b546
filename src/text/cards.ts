import { msg, str } from '@lit/localize';
import { ACE, rankOf, suitOf, type Card, type Suit } from '../engine/cards.ts';
import { isColumn, pileIndex, type PileId } from '../engine/position.ts';

export const suitName = (suit: Suit): string =>
  [msg('clubs'), msg('hearts'), msg('spades'), msg('diamonds')][suit];

function rankName(rank: number): string {
  if (rank === ACE) return msg('ace');
  return rank <= 10 ? String(rank) : [msg('jack'), msg('queen'), msg('king')][rank - 11];
}

/** Such as "7 of hearts". */
export function cardName(card: Card): string {
  const [rank, suit] = [rankName(rankOf(card)), suitName(suitOf(card))];
  return msg(str`${rank} of ${suit}`, { desc: 'A card: its rank, then its suit' });
}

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

export function pileName(pile: PileId): string {
  if (pile === 'stock') return msg('Stock');
  if (pile === 'waste') return msg('Waste');
  const number = pileIndex(pile) + 1;
  return isColumn(pile) ? msg(str`Column ${number}`) : msg(str`Foundation ${number}`);
}
