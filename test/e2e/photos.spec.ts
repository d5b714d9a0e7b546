import { randomBytes } from 'node:crypto';
import { truncateSync, writeFileSync } from 'node:fs';
import {
  AVIF,
  avifWithLongBox,
  encoded,
  file,
  GIF,
  HEIC,
  png,
  withExif,
} from '../support/photo-files.ts';
import { openPanel } from '../support/records.ts';
import { expect, test } from './fixtures.ts';

const backdrop = (table) => table.page.locator('klondike-app table-backdrop');
const background = (table) => backdrop(table).evaluate((element) => element.style.background);
const photoChoices = (table) => table.dialog.getByRole('radio', { name: /^Photo/ });
const pick = (table, picked) => table.dialog.locator('[type=file]').setInputFiles(picked);

async function openThemes(table) {
  await table.open('deal=1');
  await openPanel(table, 'themes');
}

async function add(table, buffer) {
  const [before, count] = [await background(table), await photoChoices(table).count()];
  await pick(table, file('photo', buffer));
  await expect(photoChoices(table).nth(count)).toBeChecked();
  await expect.poll(() => background(table)).not.toBe(before);
}

/** The size of the picture on the table, and its colours near the top left and bottom right. */
async function onTable(table) {
  await expect.poll(() => background(table)).toContain('blob:');
  return backdrop(table).evaluate(async (element) => {
    const image = new Image();
    image.src = /blob:[^"]+/.exec(element.style.background)[0];
    await image.decode();
    const pen = new OffscreenCanvas(8, 8).getContext('2d');
    pen.drawImage(image, 0, 0, 8, 8);
    const colourAt = (at) => {
      const [red, green, blue] = pen.getImageData(at, at, 1, 1).data;
      if (green > red + 40 && green > blue + 20) return 'green';
      return red > 200 && blue < 60 ? 'red' : blue > 200 && red < 60 ? 'blue' : 'other';
    };
    return `${image.width}x${image.height} ${colourAt(1)} ${colourAt(6)}`;
  });
}

/** The bytes of each stored photo, as text. */
const stored = (table) =>
  table.page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open('klondike-photos'));
    const records = await done(database.transaction('entries').objectStore('entries').getAll());
    database.close();
    return records.map(({ data }) => new TextDecoder('latin1').decode(data));
  });

test('every format and shape of picture comes out right', async ({ table, page }) => {
  await openThemes(table);
  const cases = [
    ['JPEG', await encoded(page, 'image/jpeg'), '64x48 red blue'],
    ['WebP', await encoded(page, 'image/webp'), '64x48 red blue'],
    ['GIF', GIF, '64x48 red blue'],
    ['AVIF', AVIF, '64x48 red blue'],
    ['AVIF with a 64-bit box', avifWithLongBox(), '64x48 red blue'],
    ['transparent', png(64, 48, { redIsClear: true }), '64x48 green blue'],
    ['tiny', png(1, 1), '1x1 red red'],
    ['panoramic', png(9600, 400), '960x400 red blue'],
    ['one pixel high', png(1600, 1), '2x1 red blue'],
    ['50 megapixels', png(8660, 5774), '2449x1633 red blue'],
  ];
  for (const [name, buffer, expected] of cases) {
    await add(table, buffer);
    expect(await onTable(table), name).toBe(expected);
  }
});

test('a rotated photo arrives upright and without its metadata, though the panel has closed', async ({
  table,
  page,
}) => {
  await openThemes(table);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    const held = new Promise((resolve) => (window.release = resolve));
    window.createImageBitmap = (blob) => held.then(() => decode(blob));
  });
  await pick(table, file('house.jpg', withExif(await encoded(page, 'image/jpeg'), 'Our house')));
  await expect(table.choice('Adding your photo…')).toBeDisabled();
  await table.closeSheet();
  await page.evaluate(() => window.release());
  expect(await onTable(table)).toBe('48x64 red blue');
  const [kept] = await stored(table);
  expect(kept).toContain('JFIF');
  expect(kept).not.toMatch(/Exif|Our house/);
});

test('a file that will not do is refused by its cause, and the table stays', async ({
  table,
  page,
}) => {
  await openThemes(table);
  await add(table, GIF);
  const before = await background(table);
  await page.evaluate(() => {
    const decode = createImageBitmap;
    window.decodes = 0;
    window.createImageBitmap = (...parts) => (window.decodes++, decode(...parts));
  });
  const huge = test.info().outputPath('huge.png');
  writeFileSync(huge, png(64, 48));
  truncateSync(huge, 50_000_001);
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

  for (const [picked, message, decodes] of [
    [file('notes.jpg', Buffer.from('Milk, eggs')), 'is not a JPEG', 0],
    [huge, 'over 50 MB', 0],
    [file('empty.png', Buffer.alloc(0)), 'is not a JPEG', 0],
    [file('vast.png', png(12_000, 10_001)), 'over 120 megapixels', 0],
    [file('drawing.svg', Buffer.from(svg)), 'is not a JPEG', 0],
    [file('stub.png', png(64, 48).subarray(0, 18)), 'damaged', 0],
    [file('phone.heic', HEIC), 'cannot open that HEIC', 1],
    [file('cut.png', png(64, 48).subarray(0, 40)), 'damaged', 2],
  ]) {
    await pick(table, picked);
    await expect(table.dialog.getByRole('alert')).toContainText(message);
    await expect(table.dialog.getByRole('alert')).toBeInViewport();
    expect(await page.evaluate(() => window.decodes), message).toBe(decodes);
  }
  expect(await background(table)).toBe(before);
  expect(await stored(table)).toHaveLength(1);
});

test('a photo that does not fit in storage is refused', async ({ table, page, context }) => {
  const browser = await context.newCDPSession(page);
  const origin = new URL(table.url).origin;
  await browser.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 150_000 });
  await openThemes(table);
  const before = await background(table);
  const noise = await page.evaluate(
    (bytes) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: 900, height: 900 });
      const pixels = new Uint8ClampedArray(900 * 900 * 4).map((_, at) => bytes[at % bytes.length]);
      canvas.getContext('2d').putImageData(new ImageData(pixels, 900), 0, 0);
      return canvas.toDataURL('image/jpeg').split(',')[1];
    },
    [...randomBytes(10_007)],
  );
  await pick(table, file('noise.jpg', Buffer.from(noise, 'base64')));
  await expect(table.dialog.getByRole('alert')).toContainText('no room left in storage');
  expect(await background(table)).toBe(before);
  expect(await stored(table)).toEqual([]);
});

test.describe('with the service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('photos are chosen, dimmed, removed and put back, also offline', async ({
    table,
    page,
    context,
  }) => {
    await openThemes(table);
    const felt = await background(table);
    const chooser = page.waitForEvent('filechooser');
    await table.choice('Add a photo').click();
    await (await chooser).setFiles(file('first.png', png(32, 32)));
    expect(await onTable(table)).toBe('32x32 red blue');
    await add(table, GIF);
    await photoChoices(table).first().check();
    await table.dialog.getByRole('slider', { name: 'Dim the photo' }).fill('100');
    await expect.poll(() => background(table)).toContain('rgba(0, 0, 0, 0.8)');
    await table.closeSheet();
    await table.saved();

    await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
    await context.setOffline(true);
    await table.reload();
    expect(await onTable(table)).toBe('32x32 red blue');
    expect(await background(table)).toContain('rgba(0, 0, 0, 0.8)');

    await openPanel(table, 'themes');
    await table.choice('Remove this photo').click();
    await expect(photoChoices(table)).toHaveCount(1);
    await expect(table.choice('Add a photo')).toBeFocused();
    await expect.poll(() => background(table)).toBe(felt);
    await photoChoices(table).check();
    expect(await onTable(table)).toBe('64x48 red blue');
    expect(await stored(table)).toHaveLength(1);
    await table.choice('Undo').click();
    await expect(photoChoices(table)).toHaveCount(2);
    await expect.poll(() => onTable(table)).toBe('32x32 red blue');
  });
});
