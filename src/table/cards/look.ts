import type { Settings } from '../../settings/settings.ts';

export interface CardLook {
  /** `jumbo` is Classic on a small card: the same pips and figures, under a larger index. */
  readonly face: 'compact' | 'classic' | 'jumbo' | 'large';
  /** Pale inks on dark paper. */
  readonly isNight?: boolean;
  readonly fourColour: boolean;
  readonly back: Settings['back'];
}

/** A card's height, in widths. */
export const CARD_HEIGHT = 1.4;

/** In a narrower card, in pixels, these faces' indices are too small to read at a glance. */
const FROM_PX = { classic: 104, jumbo: 125 };

/** From the smallest index to the largest. */
const BY_INDEX = ['classic', 'jumbo', 'compact', 'large'] as const;

const looks: Record<string, CardLook> = {};

function faceFor(chosen: Settings['face'], cardWidth: number): CardLook['face'] {
  if (chosen === 'classic') return cardWidth >= FROM_PX.classic ? 'classic' : 'jumbo';
  if (chosen === 'large') return 'large';
  return chosen === 'auto' && cardWidth >= FROM_PX.jumbo ? 'jumbo' : 'compact';
}

/** Equal looks are one object, so that a card is drawn again only when its look changes. */
export function lookFor(
  settings: Pick<Settings, 'face' | 'fourColour' | 'back' | 'largePrint'>,
  cardWidth: number,
): CardLook {
  const { fourColour, back, largePrint } = settings;
  const usual = faceFor(settings.face, cardWidth);
  const face = BY_INDEX.at(BY_INDEX.indexOf(usual) + Number(largePrint)) ?? usual;
  const isNight = settings.face === 'night';
  return (looks[[face, isNight, back, fourColour].join()] ??= { face, isNight, fourColour, back });
}

const INDEX_SIZES = {
  classic: { height: 0.27, width: 0.25 },
  jumbo: { height: 0.35, width: 0.35 },
  compact: { height: 0.44, width: 0.44 },
  large: { height: 0.66, width: 0.52 },
};

/**
 * The strips of a card that hold its rank and suit at their full size: along the top in a column,
 * and down the left in a fan. Both are fractions of the card's width.
 */
export const indexSize = (face: CardLook['face']): { height: number; width: number } =>
  INDEX_SIZES[face];

/** All that shows of a covered card: its left side, or so many card widths along its top. */
export type Strip = 'left' | number;

/** One of a few strips that is drawn as `strip` would be, so that a card is seldom drawn again. */
export function stripToDraw(strip: Strip | undefined, { face }: CardLook): Strip | undefined {
  if (typeof strip !== 'number') return strip;
  const { height } = indexSize(face);
  return strip > height - 0.02 ? height : Math.floor(strip * 50) / 50;
}
