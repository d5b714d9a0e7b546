import type { Settings } from '../../settings/settings.ts';
import { border, patternedBack } from './lattice.ts';
import { circle, placed, turned, type Shape } from './shapes.ts';

const GOLD = '#e3c078';

/** `count` copies of a path, turned evenly about the origin, the first by `from` degrees. */
const around = (count: number, d: string, colour: string, from = 0): Shape => ({
  colour,
  parts: Array.from({ length: count }, (_, turn) => ({
    d,
    at: turned(from + (turn * 360) / count),
  })),
});

const ring = (radius: number, colour: string): Shape => ({ d: circle(radius), colour, line: 1.2 });

const disc = (radius: number, colour: string, edge = colour): Shape => ({
  d: circle(radius),
  colour,
  parts: [ring(radius, edge)],
});

const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;

const dots = (...places: string[]): string => places.map((place) => `M${place}h.01`).join('');

const deco = patternedBack(
  '#16191f',
  {
    width: 20,
    height: 20,
    parts: [
      {
        d: 'M0 10a10 10 0 0 1 20 0M0 10a10 10 0 0 1 10 10 10 10 0 0 1 10-10M10 20V3m0 17L4.5 5M10 20l5.5-15M0 10V-7m20 17V-7M0 10l3-8m17 8-3-8M0 13v7m20-7v7',
        colour: '#a98a4c',
        line: 0.6,
      },
    ],
  },
  [
    ...border('#16191f', GOLD),
    disc(29, '#16191f', GOLD),
    around(12, 'M0-9 2.6-15 0-26-2.6-15z', GOLD),
    around(12, 'M0-14 1.3-18 0-23-1.3-18z', '#a98a4c', 15),
    ring(7, GOLD),
    disc(3.2, GOLD),
  ],
);

const crest = (x: number, y: number): Shape => ({
  at: placed(x, y),
  parts: [
    disc(12.5, '#12558a', '#d9eff5'),
    disc(8.8, '#1a76a8', '#8fcbe0'),
    disc(5, '#3b9cc2', '#8fcbe0'),
  ],
});

const waves = patternedBack(
  '#12558a',
  {
    width: 26,
    height: 14,
    parts: [-7, 0, 7, 14, 21].flatMap((y) => (y % 2 ? crest(13, y) : [crest(0, y), crest(26, y)])),
  },
  border('#0f4673', '#d9eff5'),
);

const stars = patternedBack(
  '#1b2157',
  {
    width: 42,
    height: 42,
    parts: [
      {
        d: sparkle(9, 10, 4.5) + sparkle(30, 29, 3.5) + sparkle(33, 6, 2) + sparkle(13, 34, 2),
        colour: GOLD,
      },
      {
        d: dots('21 17', '4 25', '38 18', '22 39', '20 4', '39 38', '18 26'),
        colour: '#b9c3ff',
        line: 1.3,
      },
    ],
  },
  [
    ...border('#1b2157', GOLD),
    disc(25, '#121640', GOLD),
    { d: `M4-17A17.5 17.5 0 1 0 16 7 14 14 0 0 1 4-17${sparkle(10, -5, 5.5)}`, colour: '#f6e2ae' },
  ],
);

const bloom = patternedBack(
  '#5b2160',
  {
    width: 20,
    height: 20,
    parts: [
      {
        d: 'M0 0q10 0 10 10Q0 10 0 0m20 0q0 10-10 10Q10 0 20 0M0 20q0-10 10-10 0 10-10 10m20 0q-10 0-10-10 10 0 10 10',
        colour: '#7f3a82',
      },
      { d: dots('10 0', '0 10', '20 10', '10 20'), colour: '#f0b6c8', line: 2.4 },
    ],
  },
  [
    ...border('#5b2160', '#f0b6c8'),
    disc(30, '#47174c', '#f0b6c8'),
    around(8, 'M0 0Q-13-16 0-26 13-16 0 0', '#d9709a', 22.5),
    around(8, 'M0 0Q-10-14 0-23 10-14 0 0', '#fbdbe2'),
    disc(5.5, GOLD, '#47174c'),
  ],
);

/** A stripe down and a stripe across, which are darker where they cross. */
const stripes = (places: readonly number[], line: number, colour: string): Shape[] =>
  places.flatMap((at) => [`M${at} 0v40`, `M0 ${at}h40`].map((d) => ({ d, line, colour })));

const tartan = patternedBack(
  '#1c6a52',
  {
    width: 40,
    height: 40,
    parts: [
      ...stripes([0, 40], 18, '#10204f99'),
      ...stripes([12, 28], 2, '#08121c80'),
      ...stripes([0, 40], 2.4, '#e0404ad9'),
      ...stripes([20], 1.1, '#f5d778e6'),
    ],
  },
  border('#122a45', '#f5d778'),
);

export const BACKS: Record<Exclude<Settings['back'], 'lattice'>, readonly Shape[]> = {
  deco,
  waves,
  stars,
  bloom,
  tartan,
};
