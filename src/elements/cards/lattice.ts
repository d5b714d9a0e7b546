import { placed, roundedBox, type Shape, type Tile } from './shapes.ts';

const FIELD = roundedBox(4.5, 4.5, 91, 131, 4.5);

/** A back: a ground colour inside a white margin, a tile repeated from the centre, and an emblem. */
export const patternedBack = (ground: string, tile: Tile, emblem: readonly Shape[]): Shape[] => [
  { d: FIELD, colour: ground },
  { d: FIELD, tile },
  { at: placed(50, 70), parts: emblem },
];

/** A plain band that ends the pattern, with a fine line inside it. */
export const border = (ground: string, line: string): Shape[] => [
  { d: roundedBox(-43.5, -63.5, 87, 127, 3), colour: ground, line: 4 },
  { d: roundedBox(-41.5, -61.5, 83, 123, 2), colour: line, line: 1 },
];

const DIAMOND = 'M0-36 26 0 0 36-26 0z';

/** The default back. The others load on demand. */
export const LATTICE = patternedBack(
  '#a51d30',
  {
    width: 13,
    height: 18,
    parts: [
      { d: 'M0 0l13 18M13 0 0 18', colour: '#e58f8a', line: 0.8 },
      { d: 'M0 6l2 3-2 3m13-6-2 3 2 3M4.5 0l2 3 2-3m-4 18 2-3 2 3', colour: '#d2565c' },
    ],
  },
  [
    ...border('#a51d30', '#fbe9d0'),
    { d: DIAMOND, colour: '#841426' },
    { d: DIAMOND, colour: '#fbe9d0', line: 1.5 },
    { d: 'M0-22Q3-4 16 0 3 4 0 22-3 4-16 0-3-4 0-22', colour: '#f3d18e' },
  ],
);
