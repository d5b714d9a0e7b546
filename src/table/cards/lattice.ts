import { box, filled, moved, stroked, type Shape } from './shapes.ts';

/** A back: a ground colour inside a white margin, a tile repeated from the centre, and an emblem. */
export function patternedBack(
  ground: string,
  [width, height]: readonly [number, number],
  tile: Shape,
  ...emblem: readonly Shape[]
): Shape {
  const field = (fill: string): Shape => box(4.5, 4.5, 91, 131, 4.5, `fill="${fill}"`);
  return `<pattern id="tile" x="50" y="70" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${tile}</pattern>${field(ground)}${field('url(#tile)')}${moved('translate(50 70)', ...emblem)}`;
}

/** A plain band that ends the pattern, with a fine line inside it. */
export const border = (ground: string, line: string): Shape =>
  box(-43.5, -63.5, 87, 127, 3, `fill="none" stroke="${ground}" stroke-width="4"`) +
  box(-41.5, -61.5, 83, 123, 2, `fill="none" stroke="${line}"`);

const DIAMOND = 'M0-36 26 0 0 36-26 0z';

/** The default back. The others load on demand. */
export const LATTICE = patternedBack(
  '#a51d30',
  [13, 18],
  stroked('M0 0l13 18M13 0 0 18', '#e58f8a', 0.8) +
    filled('M0 6l2 3-2 3m13-6-2 3 2 3M4.5 0l2 3 2-3m-4 18 2-3 2 3', '#d2565c'),
  border('#a51d30', '#fbe9d0'),
  filled(DIAMOND, '#841426'),
  stroked(DIAMOND, '#fbe9d0', 1.5),
  filled('M0-22Q3-4 16 0 3 4 0 22-3 4-16 0-3-4 0-22', '#f3d18e'),
);
