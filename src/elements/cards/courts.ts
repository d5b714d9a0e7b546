import { svg, type SVGTemplateResult } from 'lit';
import { isRed, makeCard, type Card } from '../../engine/cards.ts';
import { COURT_ART } from './court-art.ts';
import { suitGlyph, suitPath } from './glyphs.ts';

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
    ground: '#c9b9a2',
    frame: '#b3914e',
    line: '#2c1a22',
    plates: ['#c4963f', '#a12c3b', '#2f4570', '#24161c'],
  },
  nightBlack: {
    ground: '#b9bcba',
    frame: '#b3914e',
    line: '#171c2e',
    plates: ['#bf9a4c', '#2d5187', '#8e3140', '#141824'],
  },
} satisfies Record<string, Palette>;

function paletteOf(card: Card, night: boolean): Palette {
  if (night) return isRed(card) ? PALETTES.nightRed : PALETTES.nightBlack;
  return isRed(card) ? PALETTES.red : PALETTES.black;
}

const artOf = (card: Card): (typeof COURT_ART)[number] => COURT_ART[card - makeCard(11, 0)];

/** The figure in a box of 1300 by 2000. Each plate is one half, printed twice. */
function figure(card: Card, { plates, line }: Palette, weight: number): SVGTemplateResult {
  const art = artOf(card);
  const layers = [
    art.plates.map(
      (d, index) =>
        svg`<path id=${`plate-${index}`} d=${d} fill=${plates[index]} /><use href=${`#plate-${index}`} transform="rotate(180 650 1000)" />`,
    ),
    svg`<g id="lines"><g fill="none" stroke=${line}><path d=${art.outline} stroke-width=${weight} /><path d=${art.detail} stroke-width=${weight / 2} /></g>${art.badges.map(
      (place) =>
        svg`<path d=${suitPath(card & 3)} transform=${place} fill=${isRed(card) ? plates[1] : plates[3]} />`,
    )}</g><use href="#lines" transform="rotate(180 650 1000)" />`,
  ];
  return svg`${layers}`;
}

function framed(
  [x, y, width, height]: readonly number[],
  radius: number,
  { ground, frame }: Palette,
  content: SVGTemplateResult,
): SVGTemplateResult {
  return svg`<clipPath id="window"><rect id="frame" x=${x} y=${y} width=${width} height=${height} rx=${radius} /></clipPath><use href="#frame" fill=${ground} /><g clip-path="url(#window)">${content}</g><use href="#frame" fill="none" stroke=${frame} stroke-width=".8" />`;
}

/** The double-headed figure of the Classic face. */
export function wholeFigure(card: Card): SVGTemplateResult {
  const palette = paletteOf(card, false);
  const x = artOf(card).pipOnLeft ? 29 : 71;
  return framed(
    [19.5, 20, 61, 100],
    2,
    palette,
    svg`<g transform="translate(17.5 20)scale(.05)">${figure(card, palette, 6)}</g>${suitGlyph(card, x, 30, 14)}${suitGlyph(card, 100 - x, 110, -14)}`,
  );
}

/** Head and shoulders, to go under a big index, or beside it in a fan. */
export function portrait(card: Card, night: boolean, fanned: boolean): SVGTemplateResult {
  const palette = paletteOf(card, night);
  const left = fanned ? 47 : 5;
  const scale = 0.082;
  const shift = (left + 95) / 2 - 650 * scale;
  return framed(
    [left, 45, 95 - left, 90],
    4,
    palette,
    svg`<g transform=${`translate(${shift} 45)scale(${scale})`}>${figure(card, palette, 7)}</g>`,
  );
}
