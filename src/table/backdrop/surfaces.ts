import type { Settings } from '../../settings/settings.ts';
import { imageUrl } from '../cards/shapes.ts';

const COLOURS: Record<Settings['table'], string> = {
  green: '#135f3b',
  blue: '#17507f',
  wine: '#6b1c30',
  slate: '#333b44',
  walnut: '#553420',
  dusk: '#3a2c63',
  lagoon: '#0b5c6b',
  leather: '#5e2f1a',
  marble: '#1c2a2c',
  aurora: '#0d2338',
};

/** The one colour that stands for a table, as in the browser's own bars. */
export const tableColour = (table: Settings['table']): string => COLOURS[table];

/** What shows until a photo is drawn. */
export const UNDER_PHOTO = '#222';

/** A CSS image that is a square tile of SVG. */
export const tile = (size: number, content: string): string =>
  `url("${imageUrl(`<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${content}</svg>`)}")`;

/** A seamless tile of black noise, from clear up to `strength`. Each octave slows the first paint. */
export const grain = (size: number, frequency: string, strength: number, octaves = 1): string =>
  tile(
    size,
    `<filter id="f" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="${octaves}" stitchTiles="stitch"/><feColorMatrix values="${'0 '.repeat(18)}${strength * 2} ${-strength / 2}"/></filter><rect width="100%" height="100%" filter="url(#f)"/>`,
  );

/** Cloth under a lamp. */
export const felt = (lit: string, shaded: string): string =>
  `${grain(160, '.9', 0.2)},radial-gradient(circle at 50% 35%,${lit} 10%,${shaded})`;
