import { svg, type SVGTemplateResult } from 'lit';
import { isRed, makeCard, suitOf, type Card } from '../../engine/cards.ts';
import { COURT_ART, UNIT } from './court-art.ts';
import { suitPath } from './glyphs.ts';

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
function figure(card: Card, { plates, line }: Palette, weight: number): SVGTemplateResult {
  const art = artOf(card);
  const scaled = `scale(${UNIT})`;
  const layers = [
    art.plates.map(
      (d, index) =>
        svg`<path id=${`plate-${index}`} d=${d} transform=${scaled} fill=${plates[index]} /><use href=${`#plate-${index}`} transform="rotate(180 650 1000)" />`,
    ),
    svg`<g id="lines"><g transform=${scaled} fill="none" stroke=${line}><path d=${art.irises} fill=${line} stroke="none" /><path d=${art.outline} stroke-width=${weight / UNIT} /><path d=${art.detail} stroke-width=${weight / UNIT / 2} /></g>${art.badges.map(
      (place) =>
        svg`<path d=${suitPath(suitOf(card))} transform=${place} fill=${isRed(card) ? plates[1] : plates[3]} />`,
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
  return framed(
    [19.5, 17, 61, 106],
    2,
    palette,
    svg`<g transform="translate(15.55 17)scale(.053)">${figure(card, palette, 6)}</g>`,
  );
}

/** Head and shoulders, to go under a big index, or beside it in a fan. */
export function portrait(card: Card, night: boolean, fanned: boolean): SVGTemplateResult {
  const palette = paletteOf(card, night);
  const left = fanned ? 50 : 5;
  const scale = 0.082;
  const shift = (left + 95) / 2 - 650 * scale;
  return framed(
    [left, 45, 95 - left, 90],
    4,
    palette,
    svg`<g transform=${`translate(${shift} 45)scale(${scale})`}>${figure(card, palette, 7)}</g>`,
  );
}
