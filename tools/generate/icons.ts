// Draws the app's icons and its picture for link previews into public/, from the same shapes as the cards.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { rankPath, suitPath } from '../../src/table/cards/glyphs.ts';
import { ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES, type Suit } from '../../src/engine/cards.ts';

const PUBLIC = join(import.meta.dirname, '../../public');

/** A launcher may crop a maskable icon to the circle that spans its middle 80%. */
const ICONS = [
  { name: 'icon-192', size: 192, corner: 44, scale: 1 },
  { name: 'icon-512', size: 512, corner: 44, scale: 1 },
  { name: 'maskable-192', size: 192, corner: 0, scale: 0.8 },
  { name: 'maskable-512', size: 512, corner: 0, scale: 0.8 },
  { name: 'apple-touch-icon', size: 180, corner: 0, scale: 1 },
];

const [FELT, RED, BLACK] = ['#17784a', '#cb1428', '#171a21'];

const card = (rank: number, suit: Suit, ink: string, place: string): string =>
  `<g transform="${place}">` +
  '<rect x="-47" y="-64" width="93" height="131" rx="11.5" opacity=".22"/>' +
  '<rect x="-45" y="-63" width="90" height="126" rx="10" fill="#fffefb"/>' +
  `<path d="${rankPath(rank)}" transform="translate(-35 -52)scale(.36)" fill="none" stroke="${ink}" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>` +
  `<path d="${suitPath(suit)}" transform="translate(0 12)scale(.66)" fill="${ink}"/></g>`;

/** Flat colours only: a gradient would make each PNG several times larger. */
const picture = (corner: number, scale: number): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">' +
  `<rect x="-100" y="-100" width="200" height="200" rx="${corner}" fill="${FELT}"/>` +
  `<g transform="scale(${scale})">` +
  card(KING, HEARTS, RED, 'translate(-24 -2)rotate(-14)') +
  card(ACE, SPADES, BLACK, 'translate(24 3)rotate(9)') +
  '</g></svg>';

const FAN = [
  [10, SPADES, BLACK],
  [11, DIAMONDS, RED],
  [12, CLUBS, BLACK],
  [KING, HEARTS, RED],
  [ACE, SPADES, BLACK],
] as const;

/** The cards keep near the middle, since some apps crop a preview to a square. */
const preview =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-240 -126 480 252">' +
  `<rect x="-240" y="-126" width="480" height="252" fill="${FELT}"/>` +
  FAN.map(([rank, suit, ink], at) =>
    card(rank, suit, ink, `translate(0 -10)rotate(${(at - 2) * 11} 0 210)scale(1.15)`),
  ).join('') +
  '</svg>';

async function writePng(name: string, svg: string, width: number): Promise<void> {
  const file = join(PUBLIC, `${name}.png`);
  await sharp(Buffer.from(svg))
    .resize(width)
    .png({ palette: true, quality: 90, dither: 0 })
    .toFile(file);
}

mkdirSync(join(PUBLIC, 'icons'), { recursive: true });
writeFileSync(join(PUBLIC, 'favicon.svg'), `${picture(40, 1.12)}\n`);
for (const { name, size, corner, scale } of ICONS) {
  await writePng(`icons/${name}`, picture(corner, scale), size);
}
await writePng('preview', preview, 1200);
