// Draws the app's icons and its picture for link previews into public/, from the game's own cards.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { ACE, CLUBS, DIAMONDS, HEARTS, makeCard, SPADES } from '../../src/engine/cards.ts';
import { tableColour } from '../../src/table/backdrop/surfaces.ts';
import { courtSvg } from '../../src/table/cards/court-images.ts';
import { rankPath, suitPath } from '../../src/table/cards/glyphs.ts';
import { svgOf } from '../../src/table/cards/sides.ts';
import { METALS, PAINT } from '../../src/ui/paints.ts';
import { WORDMARK } from '../../src/ui/wordmark.ts';

const PUBLIC = join(import.meta.dirname, '../../public');

/** A launcher may crop a maskable icon to the circle that spans its middle 80%. */
const ICONS = [
  { name: 'icon-192', size: 192, corner: 44, scale: 1 },
  { name: 'icon-512', size: 512, corner: 44, scale: 1 },
  { name: 'maskable-192', size: 192, corner: 0, scale: 0.8 },
  { name: 'maskable-512', size: 512, corner: 0, scale: 0.8 },
  { name: 'apple-touch-icon', size: 180, corner: 0, scale: 1 },
];

const LOOK = { face: 'compact', fourColour: false, back: 'midnight' } as const;
const GOLD = METALS.gold.mid;
const SVG = 'xmlns="http://www.w3.org/2000/svg"';

const felt = (box: string): string =>
  `<radialGradient id="felt" cy=".25" r=".85"><stop stop-color="#21905c"/><stop offset=".6" stop-color="${tableColour('green')}"/><stop offset="1" stop-color="#0c4a2e"/></radialGradient><rect ${box} fill="url(#felt)"/>`;

/** Lays a picture of 100 by 140 about the origin, with a shadow. */
const laid = (place: string, picture: string): string =>
  `<g transform="${place}translate(-50 -70)"><rect x="-1.5" width="103" height="144" rx="10" opacity=".25"/>${picture}</g>`;

/** Makes a card's document part of another. Its ids get a prefix, since each court has the same. */
const inset = (svg: string, prefix = 0): string =>
  svg.replace(' ', ' width="100" height="140" ').replace(/id="|href="#|url\(#/g, `$&c${prefix}-`);

/** Bolder than the game's, so that it reads at 16 px. */
const ace =
  `<rect width="100" height="140" rx="9" fill="${PAINT.paper}"/>` +
  `<path d="${rankPath(ACE)}" transform="translate(11 12)scale(.4)" fill="none" stroke="${PAINT.red}" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>` +
  `<path d="${suitPath(HEARTS)}" transform="translate(50 84)scale(.74)" fill="${PAINT.red}"/>`;

const picture = (corner: number, scale: number): string =>
  `<svg ${SVG} viewBox="-100 -100 200 200">` +
  felt(`x="-100" y="-100" width="200" height="200" rx="${corner}"`) +
  `<g transform="scale(${scale})">` +
  laid('translate(-27 -2)rotate(-13)scale(.88)', inset(svgOf({}, LOOK))) +
  laid('translate(31 3)rotate(11)scale(.88)', ace) +
  '</g></svg>';

const FAN = [
  svgOf({}, LOOK),
  courtSvg({ card: makeCard(11, DIAMONDS), look: LOOK }),
  courtSvg({ card: makeCard(12, CLUBS), look: LOOK }),
  courtSvg({ card: makeCard(13, HEARTS), look: LOOK }),
  svgOf({ card: makeCard(ACE, SPADES) }, LOOK),
];

/** All keeps near the middle, since some apps crop a preview to a square. */
const preview =
  `<svg ${SVG} viewBox="-240 -126 480 252">` +
  felt('x="-240" y="-126" width="480" height="252"') +
  `<rect x="-231" y="-117" width="462" height="234" rx="8" fill="none" stroke="${GOLD}" stroke-opacity=".6" stroke-width=".8"/>` +
  FAN.map((svg, at) =>
    laid(`translate(0 -42)rotate(${(at - 2) * 11} 0 210)scale(.8)`, inset(svg, at)),
  ).join('') +
  `<g transform="translate(0 50)scale(.125)translate(${-WORDMARK.width / 2})">` +
  `<path d="${WORDMARK.letters}" fill="${PAINT.paper}"/><path d="${WORDMARK.diamond}" fill="${GOLD}"/></g>` +
  '</svg>';

async function writePng(name: string, svg: string, width: number): Promise<void> {
  const file = join(PUBLIC, `${name}.png`);
  await sharp(Buffer.from(svg)).resize(width).png({ palette: true, dither: 0.6 }).toFile(file);
}

mkdirSync(join(PUBLIC, 'icons'), { recursive: true });
writeFileSync(join(PUBLIC, 'favicon.svg'), `${picture(40, 1.1)}\n`);
for (const { name, size, corner, scale } of ICONS) {
  await writePng(`icons/${name}`, picture(corner, scale), size);
}
await writePng('preview', preview, 1200);
