import { ACE, HEARTS, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { rankGlyph, suitGlyph, type Face } from './glyphs.ts';
import { moved, type Shape } from './shapes.ts';

type Place = readonly [x: number, y: number];

const column = (...rows: number[]): Place[] => rows.map((y) => [50, y]);
const sides = (...rows: number[]): Place[] =>
  rows.flatMap((y): Place[] => [
    [31, y],
    [69, y],
  ]);

/** Where the pips lie, from the 2 to the 10. */
const PIPS: readonly Place[][] = [
  column(33, 107),
  column(33, 70, 107),
  sides(33, 107),
  [...sides(33, 107), ...column(70)],
  sides(33, 70, 107),
  [...sides(33, 70, 107), ...column(51.5)],
  [...sides(33, 70, 107), ...column(51.5, 88.5)],
  [...sides(32.5, 57.5, 82.5, 107.5), ...column(70)],
  [...sides(32.5, 57.5, 82.5, 107.5), ...column(45, 95)],
];

/** One large pip in a ring of beads. */
const ace = (card: Card): Shape =>
  `<g fill="none" stroke="#c9a45c"><circle cx="50" cy="70" r="33" stroke-width=".6"/><circle cx="50" cy="70" r="36" stroke-width="1.5" pathLength="60" stroke-dasharray="0 1"/></g>${suitGlyph(card, 50, suitOf(card) === HEARTS ? 72.5 : 69.5, 48)}`;

function pips(card: Card): Shape {
  if (rankOf(card) === ACE || rankOf(card) > 10) return ace(card);
  const size = rankOf(card) < 9 ? 22.5 : 20;
  const places = PIPS[rankOf(card) - 2];
  return places.map(([x, y]) => suitGlyph(card, x, y, y > 70 ? -size : size)).join('');
}

/** Classic with a larger index: the same pips and figures, under it. */
export const jumboFace = (card: Card, fanned: boolean, middle = pips(card)): Face => ({
  rank: rankGlyph(card, 5.5, 5, 27),
  suit: fanned ? suitGlyph(card, 17, 49, 24) : suitGlyph(card, 82.5, 18.5, 25),
  body: moved('translate(4 22)scale(.92)', middle),
});

/**
 * The face of a real card. A second suit in the top right corner lets it be read in a column,
 * where the one under the rank is covered.
 */
export function classicFace(card: Card, fanned: boolean, middle = pips(card)): Face {
  const rank = rankGlyph(card, 4, 5, 18);
  const [below, beside] = [suitGlyph(card, 10.5, 32, 11.5), suitGlyph(card, 88.5, 13, 14.5)];
  const body = middle + below + moved('rotate(180 50 70)', rank, below);
  return { rank, suit: fanned ? below : beside, body };
}
