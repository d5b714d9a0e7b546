// Draws the app's icons into public/, from the same shapes as the cards.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { rankPath, suitPath } from '../elements/cards/glyphs.ts';
import { ACE, HEARTS, KING, SPADES, type Suit } from '../engine/cards.ts';
import { launchOptions } from './chromium.js';
import { indexedPng } from './indexed-png.ts';

const PUBLIC = join(import.meta.dirname, '../../public');

/** A launcher may crop a maskable icon to the circle that spans its middle 80%. */
const ICONS = [
  { name: 'icon-192', size: 192, corner: 44, scale: 1 },
  { name: 'icon-512', size: 512, corner: 44, scale: 1 },
  { name: 'maskable-192', size: 192, corner: 0, scale: 0.8 },
  { name: 'maskable-512', size: 512, corner: 0, scale: 0.8 },
  { name: 'apple-touch-icon', size: 180, corner: 0, scale: 1 },
];

const card = (rank: number, suit: Suit, ink: string, place: string): string =>
  `<g transform="${place}">` +
  '<rect x="-47" y="-64" width="93" height="131" rx="11.5" opacity=".22"/>' +
  '<rect x="-45" y="-63" width="90" height="126" rx="10" fill="#fffefb"/>' +
  `<path d="${rankPath(rank)}" transform="translate(-35 -52)scale(.36)" fill="none" stroke="${ink}" stroke-width="13" stroke-linecap="round" stroke-linejoin="round"/>` +
  `<path d="${suitPath(suit)}" transform="translate(0 12)scale(.66)" fill="${ink}"/></g>`;

/** Flat colours only: a gradient would make each PNG several times larger. */
const picture = (corner: number, scale: number): string =>
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200">' +
  `<rect x="-100" y="-100" width="200" height="200" rx="${corner}" fill="#17784a"/>` +
  `<g transform="scale(${scale})">` +
  card(KING, HEARTS, '#cb1428', 'translate(-24 -2)rotate(-14)') +
  card(ACE, SPADES, '#171a21', 'translate(24 3)rotate(9)') +
  '</g></svg>';

mkdirSync(join(PUBLIC, 'icons'), { recursive: true });
writeFileSync(join(PUBLIC, 'favicon.svg'), `${picture(40, 1.12)}\n`);

const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
for (const { name, size, corner, scale } of ICONS) {
  const pixels = await page.evaluate(
    async ({ svg, side }) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const pen = new OffscreenCanvas(side, side).getContext('2d');
      if (!pen) throw new Error('The browser gave no canvas.');
      pen.drawImage(image, 0, 0, side, side);
      return pen.getImageData(0, 0, side, side).data;
    },
    { svg: picture(corner, scale), side: size },
  );
  writeFileSync(join(PUBLIC, `icons/${name}.png`), indexedPng(pixels, size));
}
await browser.close();
