import { ACE, HEARTS, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { indexOf, rankGlyph, suitGlyph } from './glyphs.ts';
import { circle, placed, turned, type Shape } from './shapes.ts';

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
function ace(card: Card): Shape[] {
  const beads = Array.from({ length: 60 }, (_, bead) => ({
    d: 'M36 0h.01',
    line: 1.5,
    at: turned(bead * 6),
  }));
  return [
    { d: circle(33), line: 0.6, colour: '#c9a45c', at: placed(50, 70), parts: beads },
    suitGlyph(card, 50, suitOf(card) === HEARTS ? 72.5 : 69.5, 48),
  ];
}

function pips(card: Card): Shape[] {
  if (rankOf(card) === ACE) return ace(card);
  const size = rankOf(card) < 9 ? 22.5 : 20;
  return PIPS[rankOf(card) - 2].map(([x, y]) => suitGlyph(card, x, y, y > 70 ? -size : size));
}

/** Classic for a small card: the same pips and figures, under a larger index. */
export function jumboFace(card: Card, fanned: boolean, figure?: Shape): Shape[] {
  const suit = fanned ? suitGlyph(card, 17, 49, 24) : suitGlyph(card, 83, 18.5, 25);
  return [
    { at: placed(fanned ? 19 : 4, 22, 0.92), parts: figure ? [figure] : pips(card) },
    ...indexOf(rankGlyph(card, 5, 5, 27), suit),
  ];
}

/**
 * The face of a real card. A second suit in the top right corner lets it be read in a column,
 * where the one under the rank is covered.
 */
export function classicFace(card: Card, fanned: boolean, figure?: Shape): Shape[] {
  const rank = rankGlyph(card, 4, 5, 18);
  const [below, beside] = [suitGlyph(card, 10.5, 32, 11.5), suitGlyph(card, 88.5, 13, 14.5)];
  return [
    ...(figure ? [figure] : pips(card)),
    ...indexOf(rank, fanned ? below : beside),
    fanned ? beside : below,
    { at: placed(100, 140, -1), parts: [rank, below] },
  ];
}
