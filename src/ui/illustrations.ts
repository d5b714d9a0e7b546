// Small pictures in colour, for the things that a player chooses between. Each is 48 by 48.
import { html, svg, type TemplateResult } from 'lit';
import { METALS, PAINT } from './paints.ts';

const { paper, edge, ink, red, deepRed, navy, sky, green, deepGreen, wood } = PAINT;
const gold = METALS.gold;

type Part = TemplateResult | readonly Part[];

const fill = (colour: string, d: string): Part => svg`<path fill=${colour} d=${d} />`;
const line = (colour: string, width: number, d: string): Part =>
  svg`<path fill="none" stroke=${colour} stroke-width=${width} d=${d} />`;
const disc = (colour: string, x: number, y: number, r: number): Part =>
  svg`<circle fill=${colour} cx=${x} cy=${y} r=${r} />`;
const box = (colour: string, x: number, y: number, w: number, h: number, r = 2): Part =>
  svg`<rect fill=${colour} x=${x} y=${y} width=${w} height=${h} rx=${r} />`;
const at = (x: number, y: number, turn: number, size: number, ...parts: Part[]): Part =>
  svg`<g transform="translate(${x} ${y})rotate(${turn})scale(${size})">${parts}</g>`;

const HEART = fill(red, 'M0 7C-2 4-7 1-7-3c0-4.5 5.5-5 7-1 1.5-4 7-3.5 7 1C7 1 2 4 0 7');
const SPADE = fill(
  ink,
  'M0-7.5C2-4.5 6.7-2 6.7 1.8c0 3.5-4.5 4.5-6.1 1.6Q.8 6 2.6 7.5h-5.2Q-.8 6-.6 3.4C-2.2 6.3-6.7 5.3-6.7 1.8-6.7-2-2-4.5 0-7.5',
);
const diamond = (colour: string): Part =>
  fill(colour, 'M0-8Q2.7-3.4 6 0 2.7 3.4 0 8-2.7 3.4-6 0-2.7-3.4 0-8');

/** A card about the origin, 24 by 33. */
const card = (...print: Part[]): Part => [
  box(edge, -12, -16.5, 24, 33, 3.5),
  box(paper, -11, -15.5, 22, 31, 2.6),
  print,
];
const BACK = card(box(navy, -9.2, -13.7, 18.4, 27.4, 1.5), diamond(gold.mid));

const chip = (colour: string): Part => [
  disc(colour, 0, 0, 13),
  svg`<circle r="11" fill="none" stroke=${paper} stroke-width="3" stroke-dasharray="4 4.64" stroke-linecap="butt" />`,
  disc(paper, 0, 0, 7),
  at(0, 0, 0, 0.6, diamond(colour)),
];

const person = (colour: string): Part => [
  fill(colour, 'M-12 16c0-9 5-13 12-13s12 4 12 13q0 2-2 2h-20q-2 0-2-2'),
  disc(colour, 0, -6, 7),
];

const arrow = (d: string): Part => [disc(deepGreen, 35, 35, 11), line(paper, 2.4, d)];

const PICTURES = {
  'draw-one': [at(17, 23, -9, 1.1, BACK), at(30, 25, 8, 1.1, card(HEART))],
  'draw-three': [
    at(14, 26, -17, 1, card(at(-5, -9, 0, 0.5, SPADE))),
    at(24, 23, 0, 1, card(at(-5, -9, 0, 0.5, diamond(red)))),
    at(33, 26, 16, 1, card(SPADE)),
  ],
  vegas: [
    at(17, 18, 0, 1.1, chip(navy)),
    disc(deepRed, 30, 31, 15),
    at(30, 29.5, 20, 1.15, chip(red)),
  ],
  daily: [
    box(edge, 6, 8, 36, 35, 5),
    box(paper, 7, 9, 34, 33, 4),
    fill(red, 'M6 18v-5a5 5 0 0 1 5-5h26a5 5 0 0 1 5 5v5z'),
    line(gold.deep, 3, 'M15 5v7M33 5v7'),
    fill(gold.mid, 'M15 35l-2-11 6.5 4.5L24 21l4.5 7.5L35 24l-2 11z'),
    box(gold.deep, 15, 35, 18, 3, 1),
  ],
  journey: [
    disc(gold.mid, 11, 13, 6),
    fill(green, 'M2 42l12-20 10 14-4 6z'),
    fill(navy, 'M11 42l19-29 16 29z'),
    fill(sky, 'M30 13l6 11-4-2-3 3-2-3-4 1.7z'),
    line(gold.mid, 2.2, 'M22 41c15-3 14-5 7-7s-2-4 1-5'),
    line(wood, 1.6, 'M30 14V3'),
    fill(red, 'M30.5 2.5l9 3.5-9 3.5z'),
  ],
  puzzle: [
    at(24, 24, -8, 1.3, card()),
    at(
      24,
      24,
      -8,
      1,
      fill(green, 'M-9-6h5a3.8 3.8 0 1 1 4.5 0H6v5a3.8 3.8 0 1 1 0 4.5V10H-9V4a3 3 0 1 0 0-4.5z'),
    ),
  ],
  friends: [at(32, 21, 0, 1.05, person(gold.mid)), at(18, 24, 0, 1.15, person(green))],
  statistics: [
    box(sky, 6, 27, 10, 14),
    box(green, 19, 18, 10, 23),
    box(gold.mid, 32, 7, 10, 34),
    line(edge, 2, 'M4 43h40'),
  ],
  themes: [
    at(14, 26, -18, 1, card(box(red, -9.2, -13.7, 18.4, 27.4, 1.5))),
    at(24, 23, 0, 1, card(box(green, -9.2, -13.7, 18.4, 27.4, 1.5))),
    at(33, 26, 17, 1, BACK),
  ],
  settings: [
    [0, 45, 90, 135].map((turn) => at(24, 24, turn, 1, box(gold.deep, -4.2, -19.5, 8.4, 39))),
    disc(gold.deep, 24, 24, 15),
    disc(gold.mid, 24, 24, 12),
    disc(deepGreen, 24, 24, 6),
  ],
  help: at(
    24,
    24,
    7,
    1.25,
    card(line(red, 2.8, 'M-5-5C-5-11 5.5-11 5.5-5 5.5-1 0-1 0 3.5M0 9v.1')),
  ),
  review: [
    at(19, 22, -8, 1.1, card(SPADE)),
    line(wood, 5, 'M37 35l6 7'),
    disc(gold.deep, 30, 27, 11.5),
    disc(sky, 30, 27, 8.5),
    line(paper, 2, 'M25 26a5 5 0 0 1 4-4'),
  ],
  share: [
    box(edge, 4, 11, 40, 28, 4),
    box(paper, 5, 12, 38, 26, 3),
    line(edge, 1.2, 'M6 13l18 14 18-14M6 37l13-13m23 13L29 24'),
    at(24, 27, 0, 0.95, HEART),
  ],
  restart: [at(20, 22, -7, 1.1, BACK), arrow('M30 36a5.2 5.2 0 1 0 1.4-4.6L30 33m0-3.5V33h3.5')],
  open: [at(20, 22, -7, 1.1, card(HEART)), arrow('M30 35h10m-4-4 4 4-4 4')],
  backup: [at(20, 22, -7, 1.1, BACK), arrow('M35 29v8m-3.5-3.5L35 37l3.5-3.5M31 41h8')],
  pause: [at(20, 22, -7, 1.1, BACK), arrow('M32 31v8m6-8v8')],
  hint: [
    disc(gold.mid, 24, 19, 14),
    fill(gold.mid, 'M14 28h20l-4 8H18z'),
    line(gold.light, 2.4, 'M16 18a8 8 0 0 1 7-7'),
    box(deepGreen, 18, 36, 12, 8, 3),
  ],
} satisfies Record<string, Part>;

export type Illustration = keyof typeof PICTURES;

export const illustration = (name: Illustration): TemplateResult =>
  html`<svg
    class="illustration"
    viewBox="0 0 48 48"
    stroke-linecap="round"
    stroke-linejoin="round"
    aria-hidden="true"
  >
    ${PICTURES[name]}
  </svg>`;
