import { cardCode, rankOf, suitOf, type Card } from './cards.ts';
import type { Move } from './moves.ts';
import { foundationHeight, type Position } from './position.ts';
import { advance, type Step } from './record.ts';

/**
 * Whether a card is next on its foundation and no longer needed in the columns: at most 2 above
 * both foundations of the other colour, and at most 3 above its twin suit's.
 */
export function isSafeToSendUp(position: Position, card: Card): boolean {
  const lead = (suitChange: number): number =>
    rankOf(card) - foundationHeight(position, suitOf(card) ^ suitChange);
  return lead(0) === 1 && lead(1) <= 2 && lead(3) <= 2 && lead(2) <= 3;
}

/** A safe column card, or in Draw 1 the waste's top card, that the player has not taken down. */
function autoPlayMove({ position, takenDown }: Step): Move | undefined {
  const piles = position.columns.map((column) => column.up);
  if (position.rules.draw === 1) piles.push(position.waste);
  const card = piles
    .flatMap((cards) => cards.slice(-1))
    .find((top) => !takenDown.includes(top) && isSafeToSendUp(position, top));
  return card === undefined ? undefined : `${cardCode(card)}-f`;
}

/** A move, followed by the safe cards that Auto-play then sends up. */
export function withAutoPlay(from: Step, move: Move): Move[] {
  const step = advance(from, move);
  const next = step && autoPlayMove(step);
  return step && next ? [move, ...withAutoPlay(step, next)] : [move];
}

/** Every safe card that can go up now, one after another, even one that was taken down. */
export function safeMoves(step: Step): Move[] {
  const from = { ...step, takenDown: [] };
  const first = autoPlayMove(from);
  return first ? withAutoPlay(from, first) : [];
}
