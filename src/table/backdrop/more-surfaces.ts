import type { Settings } from '../../settings/settings.ts';
import { felt, grain, tile } from './surfaces.ts';

const VIGNETTE = 'radial-gradient(circle at 50% 35%,#0000 25%,#0006)';

const damask = tile(
  56,
  '<path d="M28 0C28 16 56 12 56 28S28 40 28 56C28 40 0 44 0 28S28 16 28 0" fill="none" stroke="#000" stroke-opacity=".13" stroke-width="1.5"/><path d="M28 19q2 7 8 9-6 2-8 9-2-7-8-9 6-2 8-9" fill-opacity=".13"/>',
);

const planks =
  'repeating-linear-gradient(90deg,#0006 0 1px,#ffffff12 1px 2px,#0000 2px 130px,#0006 130px 131px,#ffffff12 131px 132px,#00000016 132px 260px)';

const starlight = tile(
  420,
  Array.from({ length: 70 }, (_, star) => {
    const [x, y] = [(star * star * 37 + star * 101) % 416, (star * star * 53 + star * 67) % 409];
    return `<circle cx="${x + 2}" cy="${y + 2}" r="${0.5 + (star % 3) * 0.25}" fill="#fff" opacity="${0.2 + (star % 5) * 0.1}"/>`;
  }).join(''),
);

/** Three ranges of mountains along the bottom of the table. */
const hills = `url("data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 200" preserveAspectRatio="xMidYMin slice"><path d="M0 70l70-34 40 18 75-44 90 56 50-20 70 30 75-48 30 14 45-34 80 62 55-30 50 22 70-46 95 58 60-28 65 24 80-50 100 48V200H0" fill="#66365f"/><path d="M0 96l100 22 90-42 110 44 90-22 70 16 60-30 110 40 90-40 45 18 45-10 110 34 120-46 80 32 80-20V200H0" fill="#412650"/><path d="M0 150q180-44 360-8t340-4 280 4 220-14V200H0" fill="#221839"/></svg>',
)}") bottom/100% 24% no-repeat`;

/** The CSS background of each table but the default. */
export const SURFACES: Record<Exclude<Settings['table'], 'green'>, string> = {
  blue: felt('#2373b0', '#0e3459'),
  wine: `${damask} center,${felt('#96294a', '#45101f')}`,
  slate: `${VIGNETTE},${grain(160, '.7', 0.2)},${grain(600, '.008 .014', 0.17, 4)},linear-gradient(160deg,#566370,#39434e)`,
  walnut: `${VIGNETTE},${planks},${grain(520, '.45 .008', 0.3, 2)},${grain(520, '.04 .002', 0.36, 3)},#8a5733`,
  dusk: `${grain(160, '.9', 0.06)},${hills},linear-gradient(#0000 35%,#63386f 58%,#a84f55 82%),${starlight},linear-gradient(#161a45,#4a3378 60%)`,
};
