import { isRed, makeCard, suitOf, type Card } from '../../engine/cards.ts';
import { COURT_ART, UNIT } from './court-art.ts';
import { suitPath } from './glyphs.ts';
import { box, filled, moved, stroked, type Shape } from './shapes.ts';

interface Palette {
  readonly ground: string;
  readonly frame: string;
  readonly line: string;
  /** For the plates that were printed gold, red, blue and black. */
  readonly plates: readonly string[];
}

// A red court wears more red and a black one more blue, so that a figure does not belie its suit.
const PALETTES = {
  red: {
    ground: '#fdf3e2',
    frame: '#c9a45c',
    line: '#4a2a33',
    plates: ['#edbd58', '#cf2c38', '#2f5590', '#3a1d26'],
  },
  black: {
    ground: '#f8f4e8',
    frame: '#c9a45c',
    line: '#252d4a',
    plates: ['#e6bd62', '#31609f', '#b8363f', '#1b2030'],
  },
  nightRed: {
    ground: '#dfcdb2',
    frame: '#b3914e',
    line: '#2c1a22',
    plates: ['#d9a845', '#bd3344', '#34508a', '#24161c'],
  },
  nightBlack: {
    ground: '#ccd3dc',
    frame: '#b3914e',
    line: '#171c2e',
    plates: ['#d6ad52', '#305ea6', '#a63548', '#141824'],
  },
} satisfies Record<string, Palette>;

function paletteOf(card: Card, night: boolean): Palette {
  if (night) return isRed(card) ? PALETTES.nightRed : PALETTES.nightBlack;
  return isRed(card) ? PALETTES.red : PALETTES.black;
}

const artOf = (card: Card): (typeof COURT_ART)[number] => COURT_ART[card - makeCard(11, 0)];

/** The figure in a box of 1300 by 2000. Each plate is one half, printed twice. */
function figure(card: Card, { plates, line }: Palette, weight: number): Shape {
  const art = artOf(card);
  const scaled = `scale(${UNIT})`;
  const lines = moved(
    scaled,
    filled(art.irises, line),
    stroked(art.outline, line, weight / UNIT),
    stroked(art.detail, line, weight / UNIT / 2),
  );
  const badge = filled(suitPath(suitOf(card)), isRed(card) ? plates[1] : plates[3]);
  const halves = [
    ...art.plates.map((d, index) => moved(scaled, filled(d, plates[index]))),
    lines + art.badges.map((place) => moved(place, badge)).join(''),
  ];
  const twice = (half: Shape, id: number): Shape =>
    `<g id="h${id}">${half}</g><use href="#h${id}" transform="rotate(180 650 1000)"/>`;
  return halves.map(twice).join('');
}

function framed(
  [x, y, width, height, radius]: readonly number[],
  { ground, frame }: Palette,
  content: Shape,
): Shape {
  const window = (paint: string): Shape => box(x, y, width, height, radius, paint);
  return `<clipPath id="window">${window('')}</clipPath>${window(`fill="${ground}"`)}<g clip-path="url(#window)">${content}</g>${window(`fill="none" stroke="${frame}" stroke-width=".8"`)}`;
}

/** The double-headed figure of the Classic face. */
export function wholeFigure(card: Card): Shape {
  const palette = paletteOf(card, false);
  const content = moved('translate(15.55 17)scale(.053)', figure(card, palette, 6));
  return framed([19.5, 17, 61, 106, 2], palette, content);
}

/** Head and shoulders, to go under a big index. */
export function portrait(card: Card, night: boolean): Shape {
  const palette = paletteOf(card, night);
  const scale = 0.082;
  const place = `translate(${50 - 650 * scale} 45)scale(${scale})`;
  return framed([5, 45, 90, 90, 4], palette, moved(place, figure(card, palette, 7)));
}
