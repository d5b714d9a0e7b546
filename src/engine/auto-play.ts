import { cardCode, rankOf, suitOf, type Card } from './cards.ts';
import type { Move } from './moves.ts';
import { foundationHeight, type Position } from './position.ts';

/**
 * Whether a card is next on its foundation and no longer needed in the columns: at most 2 above
 * both foundations of the other colour, and at most 3 above its twin suit's.
 */
export function isSafeToSendUp(position: Position, card: Card): boolean {
  const lead = (suitChange: number): number =>
    rankOf(card) - foundationHeight(position, suitOf(card) ^ suitChange);
  return lead(0) === 1 && lead(1) <= 2 && lead(3) <= 2 && lead(2) <= 3;
}

/** Auto-play's next move: a safe column card, or in Draw 1 the waste's top card, not in `spared`. */
export function autoPlayMove(position: Position, spared: readonly Card[]): Move | undefined {
  const piles = position.columns.map((column) => column.up);
  if (position.rules.draw === 1) piles.push(position.waste);
  const card = piles
    .flatMap((cards) => cards.slice(-1))
    .find((top) => !spared.includes(top) && isSafeToSendUp(position, top));
  return card === undefined ? undefined : `${cardCode(card)}-f`;
}
