import { rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { onDemand } from '../../ui/on-demand.ts';
import { indexOf, rankGlyph, suitGlyph } from './glyphs.ts';
import { MIDNIGHT } from './patterned-back.ts';
import type { CardLook } from './look.ts';
import { box, type Shape } from './shapes.ts';

const backs = onDemand(() => import('./backs.ts'));
const classic = onDemand(() => import('./classic-face.ts'));

/** Inks by suit. With two colours, clubs are inked as spades and diamonds as hearts. */
const DAY = {
  paper: '#fffefb',
  edge: '#b4b2aa',
  inks: ['#0d5296', '#cb1428', '#171a21', '#c05600'],
};
const NIGHT = {
  paper: '#2b3240',
  edge: '#aab3c5',
  inks: ['#8fcbff', '#ff7683', '#eef1f6', '#ffad4d'],
};

/** One side of a card. */
export interface Side {
  /** Without one, it is the back. */
  readonly card?: Card;
  /** Whether only a strip down the left may be showing. */
  readonly fanned?: boolean;
}

export function coloursOf(card: Card, look: CardLook): Record<'paper' | 'edge' | 'ink', string> {
  const { paper, edge, inks } = look.face === 'night' ? NIGHT : DAY;
  return { paper, edge, ink: inks[look.fourColour ? suitOf(card) : 2 - (suitOf(card) & 1)] };
}

/** A face that is mostly index. A figure takes the place of the big suit below it. */
const compactFace = (card: Card, fanned: boolean, figure?: Shape): Shape =>
  indexOf(
    rankGlyph(card, 5.5, 5, 36),
    fanned ? suitGlyph(card, 23, 64, 33) : suitGlyph(card, 78, 23, 33),
  ) + (figure ?? (fanned ? suitGlyph(card, 74, 113, 40) : suitGlyph(card, 50, 91, 68)));

/** A rank as tall as a column and the Draw 3 fan allow. */
const largeFace = (card: Card, fanned: boolean): Shape =>
  indexOf(
    rankGlyph(card, 5, 5, 59, 46),
    fanned ? suitGlyph(card, 28, 98, 46) : suitGlyph(card, 75, 34, 45),
  ) + (fanned ? '' : suitGlyph(card, 50, 101, 64));

export const isClassic = ({ face }: CardLook): boolean => face === 'classic' || face === 'jumbo';

export const hasFigure = (card: Card, { face }: CardLook): boolean =>
  rankOf(card) > 10 && face !== 'large';

function print(side: Side, look: CardLook, onArrival: () => void, figure?: Shape): Shape {
  const { card, fanned = false } = side;
  if (card === undefined)
    return (look.back !== 'midnight' && backs(onArrival)?.BACKS[look.back]) || MIDNIGHT;
  if (look.face === 'large') return largeFace(card, fanned);
  const real = isClassic(look) ? classic(onArrival) : undefined;
  const draw = (look.face === 'jumbo' ? real?.jumboFace : real?.classicFace) ?? compactFace;
  const letter = (): Shape => rankGlyph(card, fanned && !real ? 46 : 29, real ? 42 : 62, 56);
  return draw(card, fanned, hasFigure(card, look) ? (figure ?? letter()) : undefined);
}

/** Whether a look's faces have loaded. If not, `onArrival` is called when they have. */
export const hasFaces = (look: CardLook, onArrival: () => void): boolean =>
  !isClassic(look) || !!classic(onArrival);

/**
 * A side as an SVG document. A court without its `figure` shows a large letter. A style that has
 * yet to load gets a stand-in too, and `onArrival` is called when it has.
 */
export function svgOf(side: Side, look: CardLook, onArrival: () => void, figure?: Shape): string {
  const { paper, edge, ink } = coloursOf(side.card ?? 0, look);
  const blank = box(0.5, 0.5, 99, 139, 7.5, `fill="${paper}" stroke="${edge}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" color="${ink}" fill="currentColor" stroke-linecap="round" stroke-linejoin="round">${blank}${print(side, look, onArrival, figure)}</svg>`;
}
