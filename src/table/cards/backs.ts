import type { Settings } from '../../settings/settings.ts';
import { box, filled, moved, stroked, type Shape } from './shapes.ts';

/** A back: a ground colour inside a white margin, a tile repeated from the centre, and an emblem. */
export function patternedBack(
  ground: string,
  [width, height]: readonly [number, number],
  tile: Shape,
  ...emblem: readonly Shape[]
): Shape {
  const field = (fill: string): Shape => box(2.8, 2.8, 94.4, 134.4, 5.4, `fill="${fill}"`);
  return `<pattern id="tile" x="50" y="70" width="${width}" height="${height}" patternUnits="userSpaceOnUse">${tile}</pattern>${field(ground)}${field('url(#tile)')}${moved('translate(50 70)', ...emblem)}`;
}

/** A plain band that ends the pattern, with a fine line inside it. */
export const border = (ground: string, line: string): Shape =>
  box(-44.3, -64.3, 88.6, 128.6, 2.6, `fill="none" stroke="${ground}" stroke-width="5.8"`) +
  box(-41.5, -61.5, 83, 123, 2, `fill="none" stroke="${line}"`);

const GOLD = '#e3c078';

/** `count` copies of a path, turned evenly about the origin, the first by `from` degrees. */
export const around = (count: number, d: string, colour: string, from = 0): Shape =>
  Array.from({ length: count }, (_, turn) =>
    moved(`rotate(${from + (turn * 360) / count})`, filled(d, colour)),
  ).join('');

export const disc = (radius: number, fill: string, line = 'none'): Shape =>
  `<circle r="${radius}" fill="${fill}" stroke="${line}" stroke-width="1.2"/>`;

const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;

const STAR = 'M0-38Q11-16 28 0 11 16 0 38-11 16-28 0-11-16 0-38';

const midnight = patternedBack(
  '#1f3569',
  [14, 18],
  stroked('M0 0Q7 2 7 9T14 18M14 0Q7 2 7 9T0 18', '#5470ad', 0.8) +
    stroked('M0 9h0m14 0h0', '#c9a85c', 1.8),
  border('#1f3569', '#d9b866'),
  filled(STAR, '#15254d'),
  stroked(STAR, '#e8c877', 1.4),
  moved('scale(.55)', filled(STAR, '#f0c35a')),
  moved('scale(.26)', filled(STAR, '#15254d')),
);

const DIAMOND = 'M0-36 26 0 0 36-26 0z';

const lattice = patternedBack(
  '#a51d30',
  [13, 18],
  stroked('M0 0l13 18M13 0 0 18', '#e58f8a', 0.8) +
    filled('M0 6l2 3-2 3m13-6-2 3 2 3M4.5 0l2 3 2-3m-4 18 2-3 2 3', '#d2565c'),
  border('#a51d30', '#fbe9d0'),
  filled(DIAMOND, '#841426'),
  stroked(DIAMOND, '#fbe9d0', 1.5),
  filled('M0-22Q3-4 16 0 3 4 0 22-3 4-16 0-3-4 0-22', '#f3d18e'),
);

const deco = patternedBack(
  '#16191f',
  [20, 20],
  stroked(
    'M0 10a10 10 0 0 1 20 0M0 10a10 10 0 0 1 10 10 10 10 0 0 1 10-10M10 20V3m0 17L4.5 5M10 20l5.5-15M0 10V-7m20 17V-7M0 10l3-8m17 8-3-8M0 13v7m20-7v7',
    '#a98a4c',
    0.6,
  ),
  border('#16191f', GOLD),
  disc(29, '#16191f', GOLD),
  around(12, 'M0-9 2.6-15 0-26-2.6-15z', GOLD),
  around(12, 'M0-14 1.3-18 0-23-1.3-18z', '#a98a4c', 15),
  disc(7, 'none', GOLD),
  disc(3.8, GOLD),
);

const crest = (x: number, y: number): Shape =>
  moved(
    `translate(${x} ${y})`,
    disc(12.5, '#12558a', '#d9eff5'),
    disc(8.8, '#1a76a8', '#8fcbe0'),
    disc(5, '#3b9cc2', '#8fcbe0'),
  );

const waves = patternedBack(
  '#12558a',
  [26, 14],
  [-7, 0, 7, 14, 21].map((y) => (y % 2 ? crest(13, y) : crest(0, y) + crest(26, y))).join(''),
  border('#0f4673', '#d9eff5'),
);

const stars = patternedBack(
  '#1b2157',
  [42, 42],
  filled(
    sparkle(9, 10, 4.5) + sparkle(30, 29, 3.5) + sparkle(33, 6, 2) + sparkle(13, 34, 2),
    GOLD,
  ) + stroked('M21 17h0M4 25h0M38 18h0M22 39h0M20 4h0M39 38h0M18 26h0', '#b9c3ff', 1.3),
  border('#1b2157', GOLD),
  disc(25, '#121640', GOLD),
  filled(`M4-17A17.5 17.5 0 1 0 16 7 14 14 0 0 1 4-17${sparkle(10, -5, 5.5)}`, '#f6e2ae'),
);

const bloom = patternedBack(
  '#5b2160',
  [20, 20],
  filled(
    'M0 0q10 0 10 10Q0 10 0 0m20 0q0 10-10 10Q10 0 20 0M0 20q0-10 10-10 0 10-10 10m20 0q-10 0-10-10 10 0 10 10',
    '#7f3a82',
  ) + stroked('M10 0h0M0 10h0m20 0h0M10 20h0', '#f0b6c8', 2.4),
  border('#5b2160', '#f0b6c8'),
  disc(30, '#47174c', '#f0b6c8'),
  around(8, 'M0 0Q-13-16 0-26 13-16 0 0', '#d9709a', 22.5),
  around(8, 'M0 0Q-10-14 0-23 10-14 0 0', '#fbdbe2'),
  disc(5.5, GOLD, '#47174c'),
);

/** Stripes down and across, which are darker where they cross. */
const stripes = (places: readonly number[], width: number, colour: string): Shape =>
  places
    .map((at) => stroked(`M${at} 0v40`, colour, width) + stroked(`M0 ${at}h40`, colour, width))
    .join('');

const tartan = patternedBack(
  '#1c6a52',
  [40, 40],
  stripes([0, 40], 18, '#10204f99') +
    stripes([12, 28], 2, '#08121c80') +
    stripes([0, 40], 2.4, '#e0404ad9') +
    stripes([20], 1.1, '#f5d778e6'),
  border('#122a45', '#f5d778'),
);

/** earned-backs.ts adds the rest, when one of those is wanted. */
export const BACKS: Partial<Record<Settings['back'], Shape>> = {
  midnight,
  lattice,
  deco,
  waves,
  stars,
  bloom,
  tartan,
};

export const loadBack = async (back: Settings['back']): Promise<unknown> =>
  BACKS[back] ?? import('./earned-backs.ts');
