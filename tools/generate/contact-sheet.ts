// Renders every scene at every size, and each theme, into test-results/contact-sheet.
// With --publish it renders only the pictures of the README and the manifest, in their places.
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { launchOptions } from '../chromium.js';
import { CHOICES } from '../../src/settings/settings.ts';
import { LONGEST_COLUMN } from '../../test/support/boards.ts';
import { SHEETS } from '../../test/support/scenes.ts';
import { serve } from '../../test/support/server.ts';
import { SIZES } from '../../test/support/sizes.ts';
import { Table } from '../../test/support/table.ts';
import { WON_GAME } from '../../test/support/won-game.ts';

const FOLDER = process.env.CONTACT_SHEET ?? 'test-results/contact-sheet';
const MID_GAME = 28;
const { link, start, moves, steps } = WON_GAME;

const server = await serve();
const browser = await chromium.launch(launchOptions());

/** Runs `visit` in a new page, and gives the pictures that it took. */
async function pictures(viewport, visit, options = {}) {
  const page = await browser.newPage({
    viewport,
    serviceWorkers: 'block',
    locale: 'en-GB',
    ...options,
  });
  await page.addInitScript('window.__name = (wrapped) => wrapped');
  const taken = [];
  await visit(new Table(page, server.url), async (name, waitMs = 700) => {
    await page.mouse.move(0, viewport.height / 2);
    await page.waitForTimeout(waitMs);
    taken.push({ name, png: await page.screenshot() });
  });
  await page.close();
  return taken;
}

async function midGame(table) {
  await table.open(link);
  await table.rush(start, moves.slice(0, MID_GAME));
}

async function everyScene(table, take) {
  await table.open(link);
  await take('fresh deal');
  await table.rush(start, moves.slice(0, MID_GAME));
  await table.action('Hint').click();
  await take('mid-game, fan and hint');
  await table.menu('Show solution', 'From here');
  await take('solution', 1300);
  await table.page.keyboard.press('Escape');
  await table.rush(steps[MID_GAME].position, moves.slice(MID_GAME));
  await take('cascade', 1500);
  await take('win', 2000);
  await table.closeSheet();
  await table.paste(LONGEST_COLUMN);
  await table.pile('stock').click();
  await take('19-card column', 1200);
  await table.set({ layout: 'bottom' });
  await take('bottom layout');
  await table.set({ layout: 'top' });
  for (const [name, open] of Object.entries(SHEETS)) {
    await open(table);
    await take(name, 400);
    await table.closeSheet();
  }
}

async function everyTheme(table, take) {
  await midGame(table);
  for (const [index, back] of CHOICES.back.entries()) {
    const [face, surface] = [CHOICES.face[index % CHOICES.face.length], CHOICES.table[index]];
    await table.set({ back, face, table: surface, fourColour: index > 3, leftHanded: index === 5 });
    await take(`${face}, ${back}, ${surface}`);
  }
  await table.set({ appearance: 'dark' });
  for (const name of ['menu', 'themes', 'statistics']) {
    await SHEETS[name](table);
    await take(`${name}, dark`, 400);
    await table.closeSheet();
  }
}

/** Lays pictures out on one sheet. */
async function sheet(path, taken, width, columns) {
  const page = await browser.newPage({
    viewport: { width: columns * (width + 12) + 12, height: 100 },
  });
  const figure = ({ name, png }) =>
    `<figure style="margin:0;width:${width}px"><img width="${width}" src="data:image/png;base64,${png.toString('base64')}">${name}</figure>`;
  await page.setContent(
    `<body style="margin:12px;display:flex;flex-wrap:wrap;gap:12px;font:14px sans-serif">${taken.map(figure).join('')}`,
  );
  await page.screenshot({ path, fullPage: true });
  await page.close();
  console.log(path);
}

async function publish() {
  mkdirSync('public/screenshots', { recursive: true });
  for (const [name, width, height, deviceScaleFactor] of [
    ['phone', 390, 700, 2],
    ['desktop', 1280, 800, 1],
  ]) {
    const visit = async (table) => {
      await midGame(table);
      await table.action('Hint').dispatchEvent('click');
      await table.page.waitForTimeout(3000);
      writeFileSync(
        `public/screenshots/${name}.jpg`,
        await table.page.screenshot({ type: 'jpeg', quality: 85 }),
      );
    };
    await pictures({ width, height }, visit, { deviceScaleFactor });
  }
}

if (process.argv.includes('--publish')) await publish();
else {
  for (const viewport of SIZES) {
    const { width, height } = viewport;
    const [shown, columns] = width > height ? [640, 3] : [Math.min(width, 390), 5];
    const taken = await pictures(viewport, everyScene);
    await sheet(`${FOLDER}/${width}x${height}-a.png`, taken.slice(0, 10), shown, columns);
    await sheet(`${FOLDER}/${width}x${height}-b.png`, taken.slice(10), shown, columns);
  }
  await sheet(`${FOLDER}/themes-phone.png`, await pictures(SIZES[1], everyTheme), 390, 5);
  await sheet(`${FOLDER}/themes-desktop.png`, await pictures(SIZES[4], everyTheme), 640, 3);
}
await browser.close();
server.close();
