import type { Settings } from '../../settings/settings.ts';
import { imageUrl } from '../cards/shapes.ts';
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

/** A picture 1200 wide that covers its box, and loses its sides on a narrow screen. */
const scenery = (height: number, content: string): string =>
  `url("${imageUrl(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1200 ${height}" preserveAspectRatio="xMidYMin slice">${content}</svg>`)}")`;

/** Three ranges of mountains along the bottom of the table. */
const hills = `${scenery(200, '<path d="M0 70l70-34 40 18 75-44 90 56 50-20 70 30 75-48 30 14 45-34 80 62 55-30 50 22 70-46 95 58 60-28 65 24 80-50 100 48V200H0" fill="#66365f"/><path d="M0 96l100 22 90-42 110 44 90-22 70 16 60-30 110 40 90-40 45 18 45-10 110 34 120-46 80 32 80-20V200H0" fill="#412650"/><path d="M0 150q180-44 360-8t340-4 280 4 220-14V200H0" fill="#221839"/>')} bottom/100% 24% no-repeat`;

/** Pale threads where a turbulence passes through nothing: veins in stone, or light under water. */
const threads = (
  size: number,
  frequency: string,
  octaves: number,
  sharpness: number,
  colour: string,
): string =>
  tile(
    size,
    `<filter id="f" x="0" y="0" width="1" height="1"><feTurbulence baseFrequency="${frequency}" numOctaves="${octaves}" type="fractalNoise" seed="7" stitchTiles="stitch"/><feComponentTransfer><feFuncA type="table" tableValues="${'0 '.repeat(sharpness)}1${' 0'.repeat(sharpness)}"/></feComponentTransfer><feComposite in="SourceGraphic" operator="in"/></filter><rect width="100%" height="100%" fill="${colour}" filter="url(#f)"/>`,
  );

/** Padded leather, buttoned at the corners of each diamond. */
const buttoned = tile(
  132,
  '<radialGradient id="p" cy=".4" r=".6"><stop stop-color="#ffc890" stop-opacity=".13"/><stop offset=".6" stop-color="#401808" stop-opacity=".05"/><stop offset="1" stop-opacity=".26"/></radialGradient>' +
    [
      [66, 66],
      [0, 0],
      [132, 0],
      [0, 132],
      [132, 132],
    ]
      .map(
        ([x, y]) =>
          `<path d="M${x} ${y - 66}l66 66-66 66-66-66z" fill="url(#p)" stroke="#000" stroke-opacity=".12"/>`,
      )
      .join('') +
    [
      [66, 0],
      [0, 66],
      [132, 66],
      [66, 132],
    ]
      .map(
        ([x, y]) =>
          `<circle cx="${x}" cy="${y}" r="8" opacity=".2"/><circle cx="${x}" cy="${y}" r="4.5" fill="#5b2c16"/><circle cx="${x - 1}" cy="${y - 1.5}" r="1.6" fill="#8d5330"/>`,
      )
      .join(''),
);

const pines = (count: number, foot: number, tallest: number, colour: string): string =>
  `<g fill="${colour}"><path d="M0 ${foot - 2}h1200V200H0z"/>${Array.from(
    { length: count },
    (_, tree) => {
      const x = (tree * 1200) / (count - 1) + ((tree * tree * 7) % 13);
      const size = (tallest * (0.55 + ((tree * tree * 31 + tree * 17) % 23) / 50)) / 100;
      return `<path transform="translate(${x} ${foot})scale(${size})" d="M0-100l11 28H6l12 27h-7l13 27h-8L26 0h-52l10-18h-8l13-27h-7l12-27h-5z"/>`;
    },
  ).join('')}</g>`;

const forest = `${scenery(200, pines(70, 120, 80, '#0d2b3b') + pines(41, 175, 125, '#06141f'))} bottom/100% 24% no-repeat`;

/** Curtains of light: upright rays that stand on a wandering line and fade towards the top. */
const curtain = (colour: string, level: number, phase: number): string =>
  `<linearGradient id="c${level}" x2="0" y2="1"><stop stop-color="${colour}" stop-opacity="0"/><stop offset=".88" stop-color="${colour}" stop-opacity=".34"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/></linearGradient>` +
  Array.from({ length: 152 }, (_, ray) => {
    const foot = level + 70 * Math.sin(ray / 15 + phase) + 26 * Math.sin(ray / 5.3) - ray * 0.7;
    const height = 230 + 60 * Math.sin(ray * 1.7) * Math.sin(ray / 3.1);
    return `<rect x="${ray * 8 - 8}" y="${(foot - height).toFixed()}" width="8" height="${height.toFixed()}" fill="url(#c${level})"/>`;
  }).join('');

const northernLights = `${scenery(800, `<filter id="b"><feGaussianBlur stdDeviation="5"/></filter><g filter="url(#b)">${curtain('#8f6bff', 420, 3.4)}${curtain('#3df0a8', 590, 0.6)}</g>`)} center/100% 100%`;

/** The CSS background of each table but the default. */
export const SURFACES: Record<Exclude<Settings['table'], 'green'>, string> = {
  blue: felt('#2373b0', '#0e3459'),
  wine: `${damask} center,${felt('#96294a', '#45101f')}`,
  slate: `${VIGNETTE},${grain(160, '.7', 0.2)},${grain(600, '.008 .014', 0.17, 4)},linear-gradient(160deg,#566370,#39434e)`,
  walnut: `${VIGNETTE},${planks},${grain(520, '.45 .008', 0.3, 2)},${grain(520, '.04 .002', 0.36, 3)},#8a5733`,
  dusk: `${grain(160, '.9', 0.06)},${hills},linear-gradient(#0000 35%,#63386f 58%,#a84f55 82%),${starlight},linear-gradient(#161a45,#4a3378 60%)`,
  lagoon: `${VIGNETTE},${threads(560, '.011 .018', 1, 9, '#b8fff41c')},${threads(430, '.02 .028', 1, 7, '#b8fff410')},linear-gradient(#0a5670,#0e7880)`,
  leather: `${VIGNETTE},${grain(160, '.55', 0.22)},${buttoned} center,#74391d`,
  marble: `${VIGNETTE},${threads(900, '.0022 .004', 5, 90, '#e3c07852')},${threads(700, '.005 .003', 5, 16, '#cfe3e016')},${grain(600, '.006', 0.4, 4)},#263a3c`,
  aurora: `${forest},${northernLights},${starlight},linear-gradient(#081226,#123a4d 85%)`,
};
