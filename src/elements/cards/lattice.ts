import { svg, type SVGTemplateResult } from 'lit';

/** A back: a ground colour inside a white margin, a tile repeated from the centre, and an emblem. */
export const patternedBack = (
  ground: string,
  [width, height]: readonly [number, number],
  tile: SVGTemplateResult,
  emblem?: SVGTemplateResult,
): SVGTemplateResult =>
  svg`<pattern id="tile" x="50" y="70" width=${width} height=${height} patternUnits="userSpaceOnUse">${tile}</pattern>${[
    ground,
    'url(#tile)',
  ].map(
    (fill) => svg`<rect x="4.5" y="4.5" width="91" height="131" rx="4.5" fill=${fill} />`,
  )}<g transform="translate(50 70)">${emblem}</g>`;

/** The default back. */
export const lattice = patternedBack(
  '#a51d30',
  [13, 18],
  svg`<path d="M0 0l13 18M13 0 0 18" stroke="#e58f8a" stroke-width=".8" /><path d="M0 6l2 3-2 3m13-6-2 3 2 3M4.5 0l2 3 2-3m-4 18 2-3 2 3" fill="#d2565c" />`,
  svg`<g fill="none" stroke="#fbe9d0"><rect x="-43.5" y="-63.5" width="87" height="127" rx="3" stroke="#a51d30" stroke-width="4" /><rect x="-41.5" y="-61.5" width="83" height="123" rx="2" /><path d="M0-36 26 0 0 36-26 0z" fill="#841426" stroke-width="1.5" /><path d="M0-22Q3-4 16 0 3 4 0 22-3 4-16 0-3-4 0-22" fill="#f3d18e" stroke="none" /></g>`,
);
