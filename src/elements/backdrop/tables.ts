import type { Settings } from '../../settings/settings.ts';
import { felt, grain, tile } from './surfaces.ts';

const VIGNETTE = 'radial-gradient(farthest-corner at 50% 38%,#0000 25%,#0007)';

const damask = tile(
  56,
  '<path d="M28 0C28 16 56 12 56 28S28 40 28 56C28 40 0 44 0 28S28 16 28 0" fill="none" stroke="#000" stroke-opacity=".13" stroke-width="1.5"/><path d="M28 19q2 7 8 9-6 2-8 9-2-7-8-9 6-2 8-9" fill-opacity=".13"/>',
);

const planks =
  'repeating-linear-gradient(90deg,#0006 0 1px,#ffffff12 1px 2px,#0000 2px 130px,#0006 130px 131px,#ffffff12 131px 132px,#00000016 132px 260px)';

const starlight = tile(
  420,
  Array.from({ length: 46 }, (_, star) => {
    const [x, y] = [(star * star * 37 + star * 101) % 416, (star * star * 53 + star * 67) % 409];
    return `<circle cx="${x + 2}" cy="${y + 2}" r="${0.5 + (star % 3) * 0.25}" fill="#fff" opacity="${0.2 + (star % 5) * 0.1}"/>`;
  }).join(''),
);

/** Two ranges of hills along the bottom of the table. */
const hills = `url("data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 200" preserveAspectRatio="xMidYMax slice"><path d="M0 90Q120 20 260 70T520 50 760 70 1000 40 1200 70V200H0" fill="#3b2350" opacity=".7"/><path d="M0 130Q180 70 360 120T700 110 980 120 1200 100V200H0" fill="#1f1638"/></svg>',
)}") bottom/max(100%,900px) auto no-repeat`;

/** The CSS background of each table but the default. */
export const TABLES: Record<Exclude<Settings['table'], 'green'>, string> = {
  blue: felt('#2373b0', '#0e3459'),
  wine: `${damask} center,${felt('#96294a', '#45101f')}`,
  slate: `${VIGNETTE},${grain(160, '.7', 0.2)},${grain(600, '.006 .016', 0.22)},linear-gradient(160deg,#566370,#39434e)`,
  walnut: `${VIGNETTE},${planks},${grain(520, '.45 .008', 0.3)},${grain(520, '.04 .002', 0.4)},#8a5733`,
  dusk: `${grain(160, '.9', 0.06)},${hills},linear-gradient(#0000 35%,#6a3a72 70%,#a5505c 92%),${starlight},linear-gradient(#161a45,#4a3378 60%)`,
};
