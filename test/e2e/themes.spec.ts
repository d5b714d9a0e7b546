import { CHOICES } from '../../src/settings/settings.ts';
import { contrast } from '../support/contrast.ts';
import { encoded, file } from '../support/photo-files.ts';
import { openPanel } from '../support/records.ts';
import { expect, test } from './fixtures.ts';

const backdrop = (page) => page.locator('klondike-app table-backdrop');

/** Whether the cards' pictures use each of these colours. */
const hasColours = (page, colours) =>
  page
    .locator('klondike-table .pictures')
    .evaluate(
      (layer, colours) => colours.map((hex) => layer.outerHTML.includes(hex.slice(1))),
      colours,
    );

/** What each theme setting changes, read from the table behind the sheet. */
async function lookOf({ page }) {
  const [isNight, hasBlueClubs, hasStars] = await hasColours(page, [
    '#2b3240',
    '#8fcbff',
    '#1b2157',
  ]);
  return {
    isNight,
    hasBlueClubs,
    hasStars,
    table: await page.locator('[name=theme-color]').getAttribute('content'),
    scheme: await page.evaluate(() => getComputedStyle(document.documentElement).colorScheme),
  };
}

test('each choice applies at once, and is there after a reload', async ({ table }) => {
  await table.open('deal=2');
  await table.act('Themes');
  const radio = (name) => table.dialog.getByRole('radio', { name, exact: true });
  const toggle = (name) => table.dialog.getByRole('switch', { name });
  let expected = await lookOf(table);
  for (const [control, change] of [
    [radio('Night'), { isNight: true }],
    [toggle('Four-colour suits'), { hasBlueClubs: true }],
    [radio('Stars'), { hasStars: true }],
    [radio('Walnut'), { table: '#553420' }],
    [radio('Dark'), { scheme: 'dark' }],
  ]) {
    expect(expected).not.toMatchObject(change);
    expected = { ...expected, ...change };
    await control.click();
    await expect.poll(() => lookOf(table)).toEqual(expected);
  }
  await table.closeSheet();
  await table.saved();
  await table.reload();
  await expect.poll(() => lookOf(table)).toEqual(expected);
});

test('a reload shows the chosen table’s colour before any of the app has loaded', async ({
  table,
  page,
}) => {
  await table.open('deal=2');
  await table.set({ table: 'blue' });
  await expect.poll(() => page.evaluate(() => localStorage['klondike-table'])).toBe('#17507f');
  await page.route('**/assets/*.js', (route) => route.fulfill({ contentType: 'text/javascript' }));
  await page.reload();
  await expect(page.locator('klondike-app')).toHaveCount(0);
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(23, 80, 127)');
});

test('an earned back is drawn once it is chosen, and after a reload', async ({ table, page }) => {
  const hasRoyal = async () => (await hasColours(page, ['#3a1a6b']))[0];
  await table.open('deal=2');
  expect(await hasRoyal()).toBe(false);
  await table.set({ back: 'royal' });
  await expect.poll(hasRoyal).toBe(true);
  await table.saved();
  await table.reload();
  await expect.poll(hasRoyal).toBe(true);
});

test('a court is drawn again when its art arrives', async ({ table, page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/court-images-*.js', (route) => held.then(() => route.continue()));
  await table.open('deal=34');
  await page.locator('klondike-table .picture').first().waitFor({ state: 'attached' });
  const picture = () => table.card('KD').screenshot();
  const lettered = await picture();
  release();
  await expect.poll(async () => lettered.equals(await picture())).toBe(false);
});

/** The colours that some elements ask for, each with the median pixel of its box in a screenshot. */
const inksOn = (elements, { picture, properties }) =>
  createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))])).then(
    (bitmap) => {
      const pen = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
      pen.drawImage(bitmap, 0, 0);
      return elements.flatMap((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        const { data } = pen.getImageData(x, y, width, height);
        const ground = [0, 1, 2].map((channel) => {
          const values = data.filter((_, at) => at % 4 === channel).sort();
          return values[values.length >> 1];
        });
        const style = getComputedStyle(element);
        return properties.map((name) => [style[name].match(/[\d.]+/g).map(Number), ground]);
      });
    },
  );

async function expectLegible(table, name) {
  const { page } = table;
  const picture = (await page.screenshot()).toString('base64');
  const texts = page.locator('game-figures :is(dt, dd), action-bar button:visible');
  const slots = page.locator('klondike-table [data-slot^=foundation]');
  for (const [elements, properties, least] of [
    [texts, ['color'], 4.5],
    [slots, ['color', 'borderTopColor'], 3],
  ]) {
    const pairs = await elements.evaluateAll(inksOn, { picture, properties });
    expect(pairs.length).toBeGreaterThanOrEqual(8);
    const ratios = pairs.map(([ink, ground]) => contrast(ink, ground));
    expect.soft(Math.min(...ratios), `${name}: ${properties}`).toBeGreaterThanOrEqual(least);
  }
}

test('text and slots are legible on every table, and on white and black photos', async ({
  table,
  page,
}) => {
  await table.open('deal=2');
  for (const name of CHOICES.table) {
    await table.set({ table: name });
    await expect(backdrop(page)).toHaveCSS('background-image', /svg/);
    await expectLegible(table, name);
  }
  for (const colour of ['white', 'black']) {
    await table.set({ photo: '', photoDim: 0 });
    await openPanel(table, 'themes');
    const photo = file('photo.png', await encoded(page, 'image/png', [colour, colour]));
    await table.dialog.locator('[type=file]').setInputFiles(photo);
    await expect(backdrop(page)).toHaveCSS('background-image', /blob/);
    await table.closeSheet();
    await expectLegible(table, colour);
  }
});
