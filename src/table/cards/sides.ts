import { rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { BACKS } from './backs.ts';
import { classicFace, jumboFace } from './classic-face.ts';
import { rankGlyph, suitGlyph, type Face } from './glyphs.ts';
import { indexSize, type CardLook, type Strip } from './look.ts';
import { box, moved, type Shape } from './shapes.ts';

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
  /** What shows of it, if it is covered. */
  readonly strip?: Strip;
}

export function coloursOf(card: Card, look: CardLook): Record<'paper' | 'edge' | 'ink', string> {
  const { paper, edge, inks } = look.isNight ? NIGHT : DAY;
  return { paper, edge, ink: inks[look.fourColour ? suitOf(card) : 2 - (suitOf(card) & 1)] };
}

/** A face that is mostly index. A figure takes the place of the big suit below it. */
const compactFace = (card: Card, fanned: boolean, figure?: Shape): Face => ({
  rank: rankGlyph(card, 5.5, 5, 36),
  suit: fanned ? suitGlyph(card, 23, 64, 33) : suitGlyph(card, 78, 23, 33),
  body: figure ?? suitGlyph(card, 50, 94, 66),
});

/** A rank as tall as a column and the Draw 3 fan allow. */
const largeFace = (card: Card, fanned: boolean): Face => ({
  rank: rankGlyph(card, 5, 5, 59, 46),
  suit: fanned ? suitGlyph(card, 28, 98, 46) : suitGlyph(card, 75, 34, 45),
  body: suitGlyph(card, 50, 102, 60),
});

const FACES = { classic: classicFace, jumbo: jumboFace, compact: compactFace, large: largeFace };

export const isClassic = ({ face }: CardLook): boolean => face === 'classic' || face === 'jumbo';

export const hasFigure = (card: Card, { face }: CardLook): boolean =>
  rankOf(card) > 10 && face !== 'large';

function print({ card, strip }: Side, look: CardLook, figure?: Shape): Shape {
  if (card === undefined) return BACKS[look.back] ?? '';
  const face = FACES[look.face](card, strip === 'left', figure);
  // The classes name what a covered card is read by.
  const rank = face.rank.replace(' ', ' class="rank" ');
  const suit = face.suit.replace(' ', ' class="suit" ');
  if (typeof strip !== 'number') return (strip ? '' : face.body) + rank + suit;
  const scale = Math.min(strip / indexSize(look.face).height, 1);
  // A smaller index keeps its distance from the card's sides.
  const shrunk = (shape: Shape, x: number): Shape =>
    moved(`matrix(${scale} 0 0 ${scale} ${x * (1 - scale)} 0)`, shape);
  return shrunk(rank, 5) + shrunk(suit, 95);
}

/** A side as an SVG document. A court without its `figure` shows one large pip. */
export function svgOf(side: Side, look: CardLook, figure?: Shape): string {
  const { paper, edge, ink } = coloursOf(side.card ?? 0, look);
  const blank = box(0.5, 0.5, 99, 139, 7.5, `fill="${paper}" stroke="${edge}"`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" color="${ink}" fill="currentColor" stroke-linecap="round" stroke-linejoin="round">${blank}${print(side, look, figure)}</svg>`;
}
