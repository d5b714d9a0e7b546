import { rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { onDemand } from '../on-demand.ts';
import { indexOf, rankGlyph, suitGlyph } from './glyphs.ts';
import { LATTICE } from './lattice.ts';
import { CARD_HEIGHT, type CardLook } from './look.ts';
import { newPen, paint, placed, roundedBox, type Shape } from './shapes.ts';

const backs = onDemand(() => import('./backs.ts'));
const classic = onDemand(() => import('./classic-face.ts'));
const courts = onDemand(async () => {
  // The figures are large, and the first frame does without them.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return import('./courts.ts');
});

export const OUTLINE = roundedBox(0.5, 0.5, 99, 139, 7.5);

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

export const isCourt = (card: Card): boolean => rankOf(card) > 10;

/** A face that is mostly index. A figure takes the place of the big suit below it. */
const compactFace = (card: Card, fanned: boolean, figure?: Shape): Shape[] => [
  ...indexOf(
    rankGlyph(card, 5.5, 5, 36),
    fanned ? suitGlyph(card, 23, 64, 33) : suitGlyph(card, 78, 23, 33),
  ),
  figure ?? (fanned ? suitGlyph(card, 74, 113, 40) : suitGlyph(card, 50, 91, 68)),
];

/** A rank as tall as a column and the Draw 3 fan allow. */
const largeFace = (card: Card, fanned: boolean): Shape[] => [
  ...indexOf(
    rankGlyph(card, 5, 5, 59, 46),
    fanned ? suitGlyph(card, 28, 98, 46) : suitGlyph(card, 75, 34, 45),
  ),
  ...(fanned ? [] : [suitGlyph(card, 50, 101, 64)]),
];

function face(card: Card, fanned: boolean, look: CardLook, onArrival: () => void): Shape[] {
  if (look.face === 'large') return largeFace(card, fanned);
  const real = look.face === 'classic' || look.face === 'jumbo' ? classic(onArrival) : undefined;
  const draw = (look.face === 'jumbo' ? real?.jumboFace : real?.classicFace) ?? compactFace;
  if (!isCourt(card)) return draw(card, fanned);
  const art = courts(onArrival);
  const figure = real ? art?.wholeFigure(card) : art?.portrait(card, look.face === 'night', fanned);
  const letter = rankGlyph(card, fanned && !real ? 46 : 29, real ? 42 : 62, 56);
  return draw(card, fanned, figure ?? letter);
}

export function coloursOf(card: Card, look: CardLook): Record<'paper' | 'edge' | 'ink', string> {
  const { paper, edge, inks } = look.face === 'night' ? NIGHT : DAY;
  return { paper, edge, ink: inks[look.fourColour ? suitOf(card) : 2 - (suitOf(card) & 1)] };
}

/** The picture of a side. Art that has yet to load gets a stand-in, and `onArrival` is then called. */
export function shapeOf(side: Side, look: CardLook, onArrival: () => void): Shape {
  const { card, fanned = false } = side;
  const { paper, edge, ink } = coloursOf(card ?? 0, look);
  const print: Shape =
    card === undefined
      ? { parts: (look.back !== 'lattice' && backs(onArrival)?.BACKS[look.back]) || LATTICE }
      : { colour: ink, parts: face(card, fanned, look, onArrival) };
  return { d: OUTLINE, colour: paper, parts: [{ d: OUTLINE, colour: edge, line: 1 }, print] };
}

/** The sides of the cards as bitmaps of one size, each drawn once, when it is first wanted. */
export class Sprites {
  readonly height: number;
  private readonly drawn = new Map<string, HTMLCanvasElement>();

  /** `width` is in device pixels. `onChange` is called when art arrives that a sprite went without. */
  constructor(
    readonly look: CardLook,
    readonly width: number,
    private readonly onChange?: () => void,
  ) {
    this.height = Math.round(width * CARD_HEIGHT);
  }

  private readonly onArrival = (): void => {
    this.drawn.clear();
    this.onChange?.();
  };

  get(side: Side): HTMLCanvasElement {
    const key = `${side.card} ${side.card !== undefined && !!side.fanned}`;
    let sprite = this.drawn.get(key);
    if (!sprite) {
      const pen = newPen(this.width, this.height);
      const at = placed(0, 0, this.width / 100, this.height / 140);
      paint(pen, { at, parts: [shapeOf(side, this.look, this.onArrival)] });
      this.drawn.set(key, (sprite = pen.canvas));
    }
    return sprite;
  }
}
