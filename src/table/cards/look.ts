import type { Settings } from '../../settings/settings.ts';

export interface CardLook {
  /** `jumbo` is Classic on a small card: the same pips and figures, under a larger index. */
  readonly face: 'compact' | 'classic' | 'jumbo' | 'large' | 'night';
  readonly fourColour: boolean;
  readonly back: Settings['back'];
}

/** A card's height, in widths. */
export const CARD_HEIGHT = 1.4;

/** In a narrower card, in pixels, the Classic index is too small to read at a glance. */
const CLASSIC_FROM = 104;

const looks: Record<string, CardLook> = {};

/** Equal looks are one object, so that a card is drawn again only when its look changes. */
export function lookFor(
  { face: chosen, fourColour, back }: Pick<Settings, keyof CardLook>,
  cardWidth: number,
): CardLook {
  const bySize = cardWidth >= CLASSIC_FROM ? 'classic' : chosen === 'auto' ? 'compact' : 'jumbo';
  const face = chosen === 'auto' || chosen === 'classic' ? bySize : chosen;
  return (looks[face + back + fourColour] ??= { face, fourColour, back });
}

/**
 * The strips of a card that must stay uncovered for its rank and suit to be read whole: along the
 * top in a column, and down the left in a fan. Both are fractions of the card's width.
 */
export function indexSize(face: CardLook['face']): { height: number; width: number } {
  if (face === 'classic') return { height: 0.27, width: 0.25 };
  if (face === 'jumbo') return { height: 0.34, width: 0.35 };
  return face === 'large' ? { height: 0.66, width: 0.52 } : { height: 0.43, width: 0.44 };
}
