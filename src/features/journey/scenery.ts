// The land that a chapter's path climbs through: from a morning meadow to the peaks at night.
import { html, svg, type TemplateResult } from 'lit';
import { mersenneTwister } from '../../engine/random.ts';
import { METALS, PAINT } from '../../ui/paints.ts';

type Palette = readonly [
  sky: string,
  horizon: string,
  far: string,
  near: string,
  top: string,
  foot: string,
  tree: string,
];

/** Two chapters share each. */
const PALETTES: readonly Palette[] = [
  ['#8fc1de', '#fbf0cf', '#8fb0c4', '#3f6f8f', '#2f8f5c', '#17643f', '#0d4a2e'],
  ['#6fb1dc', '#e3f3ee', '#86a9b8', '#35617a', '#237a62', '#11543f', '#093a2c'],
  ['#e9a866', '#fde8b6', '#c79a86', '#80566a', '#b9772f', '#84451f', '#33441c'],
  ['#7d6aa8', '#f7bf93', '#a57f9d', '#574a7c', '#3c6a66', '#1f4447', '#122f33'],
  ['#4f7fb5', '#dcebf5', '#9db6d1', '#4a6896', '#5d86a8', '#33567d', '#1e3a58'],
  ['#101c40', '#2f7f7a', '#3c5a82', '#24396b', '#27407a', '#162650', '#0b1636'],
];

/** The path's rows leave these bands free, in hundredths of the map's height. */
const TREE_LINES = [26, 41, 56, 71.5, 86.5, 99];

const pine = (x: number, y: number, size: number, colour: string): TemplateResult =>
  svg`<svg x="${x}%" y="${y}%" overflow="visible">
    <g transform="scale(${size})">
      <path fill=${colour} d="M0-30l6 10H3l6 9H5l7 9H2v4h-4v-4h-10l7-9h-4l6-9h-3z" />
      <path fill="#fff" opacity=".14" d="M0-30v28h-12l7-9h-4l6-9h-3z" />
    </g>
  </svg>`;

function peak(x: number, top: number, colour: string): TemplateResult {
  return svg`<g transform="translate(${x} ${top})">
    <path fill=${colour} d="M0 0l110 120h-220z" />
    <path fill="#000" opacity=".14" d="M0 0l110 120H14L4 62l8-22z" />
    <path fill=${PAINT.paper} opacity=".92" d="M0 0l22 24-10-4-6 9-7-9-8 6-4-6-9 4z" />
  </g>`;
}

/** It fills its parent. The flag on the summit is gold once the chapter is finished. */
export function scenery(chapter: number, isFinished: boolean): TemplateResult {
  const [sky, horizon, far, near, top, foot, tree] = PALETTES[(chapter - 1) >> 1];
  const next = mersenneTwister(chapter);
  const between = (least: number, most: number): number =>
    least + (next() / 2 ** 32) * (most - least);
  const isNight = chapter > 10;
  const stars = Array.from(
    { length: isNight ? 40 : 0 },
    () =>
      svg`<circle cx=${between(0, 640)} cy=${between(0, 70)} r=${between(0.4, 1.2)} fill="#fff" />`,
  );
  const pines = TREE_LINES.flatMap((y) =>
    [between(1, 5), between(24, 32), between(46, 54), between(68, 76), between(95, 99)].map((x) =>
      pine(x, y + between(-1, 1), between(0.55, 0.95), tree),
    ),
  );
  return html`<svg class="scenery" aria-hidden="true">
    <linearGradient id="sky" x2="0" y2="1">
      <stop stop-color=${sky} />
      <stop offset="1" stop-color=${horizon} />
    </linearGradient>
    <linearGradient id="land" x2="0" y2="1">
      <stop stop-color=${top} />
      <stop offset="1" stop-color=${foot} />
    </linearGradient>
    <rect y="20%" width="100%" height="80%" fill="url(#land)" />
    <svg height="22%" viewBox="0 0 640 100" preserveAspectRatio="xMidYMax slice">
      <rect width="640" height="95" fill="url(#sky)" />
      ${stars}
      <circle
        cx=${chapter % 2 ? 215 : 425}
        cy="34"
        r="13"
        fill=${isNight ? PAINT.paper : METALS.gold.light}
      />
      ${[40, 150, 255, 395, 500, 610].map((x) => peak(x + between(-14, 14), between(42, 58), far))}
      ${peak(320, 30, near)}
      <path stroke=${PAINT.wood} stroke-width="2" stroke-linecap="round" d="M320 31V12" />
      <path fill=${isFinished ? METALS.gold.mid : PAINT.red} d="M321 11l15 5.5-15 5.5z" />
      <path fill=${top} d="M0 88q80-14 160-2t160 2 160-3 160 1v15H0z" />
    </svg>
    ${pines}
  </svg>`;
}
