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

const DIAMOND = 'M0-38Q11-16 28 0 11 16 0 38-11 16-28 0-11-16 0-38';

/** The default back. The others load on demand. */
export const MIDNIGHT = patternedBack(
  '#1f3569',
  [14, 18],
  stroked('M0 0Q7 2 7 9T14 18M14 0Q7 2 7 9T0 18', '#5470ad', 0.8) +
    stroked('M0 9h0m14 0h0', '#c9a85c', 1.8),
  border('#1f3569', '#d9b866'),
  filled(DIAMOND, '#15254d'),
  stroked(DIAMOND, '#e8c877', 1.4),
  moved('scale(.55)', filled(DIAMOND, '#f0c35a')),
  moved('scale(.26)', filled(DIAMOND, '#15254d')),
);
