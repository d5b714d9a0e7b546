import { svg, type SVGTemplateResult } from 'lit';
import { ACE, rankOf, type Card } from '../../engine/cards.ts';
import { rankGlyph, suitGlyph } from './glyphs.ts';

type Place = readonly [x: number, y: number];

const column = (...rows: number[]): Place[] => rows.map((y) => [50, y]);
const sides = (...rows: number[]): Place[] =>
  rows.flatMap((y): Place[] => [
    [32, y],
    [68, y],
  ]);

/** Where the pips lie, from the 2 to the 10. */
const PIPS: readonly Place[][] = [
  column(35, 105),
  column(35, 70, 105),
  sides(35, 105),
  [...sides(35, 105), ...column(70)],
  sides(35, 70, 105),
  [...sides(35, 70, 105), ...column(52.5)],
  [...sides(35, 70, 105), ...column(52.5, 87.5)],
  [...sides(35, 58.3, 81.7, 105), ...column(70)],
  [...sides(35, 58.3, 81.7, 105), ...column(46.7, 93.3)],
];

function pips(card: Card): SVGTemplateResult[] {
  if (rankOf(card) === ACE) return [suitGlyph(card, 50, 70, 50)];
  const size = rankOf(card) < 9 ? 23 : 21;
  return PIPS[rankOf(card) - 2].map(([x, y]) => suitGlyph(card, x, y, y > 70 ? -size : size));
}

/**
 * The face of a real card. A second suit in the top right corner lets it be read in a column,
 * where the one under the rank is covered. `picture` takes the place of the pips.
 */
export function classicFace(
  card: Card,
  fanned: boolean,
  picture?: SVGTemplateResult,
): SVGTemplateResult {
  const rank = (name?: string): SVGTemplateResult => rankGlyph(card, 4.5, 5, 18, name);
  const suit = (name?: string): SVGTemplateResult => suitGlyph(card, 11, 32, 12, name);
  return svg`${[
    picture ?? pips(card),
    rank('rank'),
    suit(fanned ? 'suit' : ''),
    suitGlyph(card, 88, 13.5, 15, fanned ? '' : 'suit'),
  ]}<g transform="rotate(180 50 70)">${rank()}${suit()}</g>`;
}
