// Renders every scene at every size, and each theme and win's show, into test-results/contact-sheet.
// With --publish it renders only the pictures of the README and the manifest, in their places.
import { mkdirSync } from 'node:fs';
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
  await table.rush(steps[MID_GAME].position, moves.slice(MID_GAME));
  await take('cascade', 2000);
  await table.dialog.waitFor();
  await take('win', 3000);
  await table.choice('Details').click();
  await take('details of a win');
  await table.closeSheet();
  await table.paste(LONGEST_COLUMN);
  await table.pile('stock').click();
  await take('19-card column', 1200);
  await table.set({ layout: 'bottom' });
  await take('bottom layout');
  await table.set({ layout: 'top', largePrint: true });
  await take('large print');
  await table.set({ largePrint: false });
  for (const [name, open] of Object.entries(SHEETS)) {
    await open(table);
    await take(name, 400);
    await table.closeSheet();
  }
}

async function everyTheme(table, take) {
  await midGame(table);
  for (const [index, back] of CHOICES.back.entries()) {
    const [face, surface] = [CHOICES.face, CHOICES.table].map((all) => all[index % all.length]);
    await table.set({
      back,
      face,
      table: surface,
      fourColour: index === 4,
      leftHanded: index === 5,
    });
    await take(`${face}, ${back}, ${surface}`);
  }
  await table.set({ appearance: 'dark' });
  for (const name of ['menu', 'themes', 'statistics']) {
    await SHEETS[name](table);
    await take(`${name}, dark`, 400);
    await table.closeSheet();
  }
}

/** Wins a game, and waits until its show starts. */
async function win(table, show) {
  await table.open(`${link}&moves=${moves.slice(0, -1).join('.')}`);
  await table.set({ show });
  await table.rush(steps.at(-2).position, moves.slice(-1));
  await table.page.locator('canvas.celebration').first().waitFor();
}

/** Each show in its middle and at its end. */
async function everyShow(viewport) {
  const taken = [];
  for (const show of CHOICES.show.slice(1)) {
    const visit = async (table, take) => {
      await win(table, show);
      await take(show, 1800);
      await table.page.keyboard.press('Shift');
      await take(`${show}, at its end`, 3000);
    };
    taken.push(...(await pictures(viewport, visit)));
  }
  return taken;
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

async function hinted(table) {
  await midGame(table);
  await table.action('Hint').dispatchEvent('click');
  await table.page.waitForTimeout(3000);
}

/** A first win, with a believable time, as its show comes to rest. */
async function won(table) {
  await table.page.clock.install();
  await table.open(link);
  await table.set({ show: 'peacock' });
  for (let at = 0; at < moves.length; at += 22) {
    if (at > 0) await table.page.clock.fastForward(71_000);
    await table.rush(steps[at].position, moves.slice(at, at + 22));
  }
  await table.dialog.waitFor();
  await table.page.waitForTimeout(8000);
}

async function publish() {
  mkdirSync('public/screenshots', { recursive: true });
  for (const [name, scene, width, height, deviceScaleFactor] of [
    ['phone', hinted, 390, 700, 2],
    ['win', won, 390, 700, 2],
    ['desktop', hinted, 1280, 800, 1],
  ]) {
    const visit = async (table) => {
      await scene(table);
      await table.page.screenshot({ path: `public/screenshots/${name}.jpg`, quality: 85 });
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
  await sheet(`${FOLDER}/shows-phone.png`, await everyShow(SIZES[1]), 240, 8);
  await sheet(`${FOLDER}/shows-desktop.png`, await everyShow(SIZES[4]), 480, 4);
}
await browser.close();
server.close();
