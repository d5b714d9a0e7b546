import { svg, type SVGTemplateResult } from 'lit';
import type { Settings } from '../../settings/settings.ts';
import { patternedBack } from './lattice.ts';

const GOLD = '#e3c078';

/** `count` copies of a shape, turned evenly about the origin. */
const around = (count: number, d: string, fill: string): SVGTemplateResult[] =>
  Array.from(
    { length: count },
    (_, turn) => svg`<path d=${d} fill=${fill} transform=${`rotate(${(turn * 360) / count})`} />`,
  );

/** A plain band that ends the pattern, with a fine line inside it. */
const border = (ground: string, line: string): SVGTemplateResult =>
  svg`<rect x="-43.5" y="-63.5" width="87" height="127" rx="3" fill="none" stroke=${ground} stroke-width="4" /><rect x="-41.5" y="-61.5" width="83" height="123" rx="2" fill="none" stroke=${line} />`;

const disc = (radius: number, fill: string, line = 'none'): SVGTemplateResult =>
  svg`<circle r=${radius} fill=${fill} stroke=${line} stroke-width="1.2" />`;

const sparkle = (x: number, y: number, r: number): string =>
  `M${x} ${y - r}q0 ${r} ${r} ${r}q${-r} 0 ${-r} ${r}q0 ${-r} ${-r} ${-r}q${r} 0 ${r} ${-r}`;

const deco = patternedBack(
  '#16191f',
  [20, 20],
  svg`<path d="M0 10a10 10 0 0 1 20 0M0 10a10 10 0 0 1 10 10 10 10 0 0 1 10-10M10 20V3m0 17L4.5 5M10 20l5.5-15M0 10V-7m20 17V-7M0 10l3-8m17 8-3-8M0 13v7m20-7v7" fill="none" stroke="#a98a4c" stroke-width=".6" />`,
  svg`${border('#16191f', GOLD)}${[
    disc(29, '#16191f', GOLD),
    around(12, 'M0-9 2.6-15 0-26-2.6-15z', GOLD),
    svg`<g transform="rotate(15)">${around(12, 'M0-14 1.3-18 0-23-1.3-18z', '#a98a4c')}</g>`,
    disc(7, 'none', GOLD),
    disc(3.8, GOLD),
  ]}`,
);

const crest = (x: number, y: number): SVGTemplateResult =>
  svg`<g transform=${`translate(${x} ${y})`}>${[
    disc(12.5, '#12558a', '#d9eff5'),
    disc(8.8, '#1a76a8', '#8fcbe0'),
    disc(5, '#3b9cc2', '#8fcbe0'),
  ]}</g>`;

const waves = patternedBack(
  '#12558a',
  [26, 14],
  svg`${[-7, 0, 7, 14, 21].map((y) => (y % 2 ? crest(13, y) : [crest(0, y), crest(26, y)]))}`,
  border('#0f4673', '#d9eff5'),
);

const stars = patternedBack(
  '#1b2157',
  [42, 42],
  svg`<path d=${sparkle(9, 10, 4.5) + sparkle(30, 29, 3.5) + sparkle(33, 6, 2) + sparkle(13, 34, 2)} fill=${GOLD} /><path d="M21 17h0M4 25h0M38 18h0M22 39h0M20 4h0M39 38h0M18 26h0" stroke="#b9c3ff" stroke-width="1.3" />`,
  svg`${border('#1b2157', GOLD)}${disc(25, '#121640', GOLD)}<path d="M4-17A17.5 17.5 0 1 0 16 7 14 14 0 0 1 4-17" fill="#f6e2ae" /><path d=${sparkle(10, -5, 5.5)} fill="#f6e2ae" />`,
);

const bloom = patternedBack(
  '#5b2160',
  [20, 20],
  svg`<path d="M0 0q10 0 10 10Q0 10 0 0m20 0q0 10-10 10Q10 0 20 0M0 20q0-10 10-10 0 10-10 10m20 0q-10 0-10-10 10 0 10 10" fill="#7f3a82" /><path d="M10 0h0M0 10h0m20 0h0M10 20h0" stroke="#f0b6c8" stroke-width="2.4" />`,
  svg`${border('#5b2160', '#f0b6c8')}${[
    disc(30, '#47174c', '#f0b6c8'),
    svg`<g transform="rotate(22.5)">${around(8, 'M0 0Q-13-16 0-26 13-16 0 0', '#d9709a')}</g>`,
    around(8, 'M0 0Q-10-14 0-23 10-14 0 0', '#fbdbe2'),
    disc(5.5, GOLD, '#47174c'),
  ]}`,
);

const band = (at: number, width: number, colour: string, opacity: number): SVGTemplateResult =>
  svg`<path d=${`M${at} -1v42M-1 ${at}h42`} stroke=${colour} stroke-width=${width} stroke-opacity=${opacity} stroke-linecap="butt" />`;

const tartan = patternedBack(
  '#1c6a52',
  [40, 40],
  svg`${[
    [0, 40].map(
      (at) =>
        svg`<path d=${`M${at - 9} 0h18v40h-18z`} fill="#10204f" opacity=".6" /><path d=${`M0 ${at - 9}v18h40v-18z`} fill="#10204f" opacity=".6" />`,
    ),
    [12, 28].map((at) => band(at, 2, '#08121c', 0.5)),
    [0, 40].map((at) => band(at, 2.4, '#e0404a', 0.85)),
    band(20, 1.1, '#f5d778', 0.9),
  ]}`,
  border('#122a45', '#f5d778'),
);

export const BACKS: Record<Exclude<Settings['back'], 'lattice'>, SVGTemplateResult> = {
  deco,
  waves,
  stars,
  bloom,
  tartan,
};
