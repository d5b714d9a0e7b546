import { WON_GAME } from '../support/won-game.ts';
import { expect, test } from './fixtures.ts';

const { link, start, moves, steps } = WON_GAME;

/** Text is smoothed a little differently by each build of Chromium. */
const TOLERANCE = { maxDiffPixelRatio: 0.02, threshold: 0.25 };

test.describe('screenshots', () => {
  test.use({ viewport: { width: 320, height: 568 } });

  for (const appearance of ['light', 'dark']) {
    test(`the card of a first win, in ${appearance}`, async ({ table }) => {
      await table.open(link);
      await table.set({ appearance });
      await table.rush(start, moves);
      await expect(table.dialog).toContainText('First win');
      const mask = [table.dialog.locator('[data-stat=seconds], [data-stat=score]')];
      await expect(table.dialog).toHaveScreenshot(`win-${appearance}.png`, { ...TOLERANCE, mask });
    });
  }

  test('the preview of the default cards and table, and each show’s last picture', async ({
    table,
  }) => {
    await table.open(link);
    await table.act('Themes');
    await expect(table.dialog.locator('.preview')).toHaveScreenshot('preview.png', TOLERANCE);
    await expect(table.dialog.locator('.tiles.show')).toHaveScreenshot('shows.png', TOLERANCE);
  });
});

test('a key skips the show, and then nothing runs', async ({ table, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.open(`${link}&moves=${moves.slice(0, -1).join('.')}`);
  await table.tap(steps.at(-2).position, moves.slice(-1));
  await page.locator('canvas.celebration').first().waitFor();
  await page.keyboard.press('Shift');
  await expect(table.dialog.locator('[data-stat=score]')).toHaveText(String(WON_GAME.end.score));
  const framesAsked = () =>
    page.evaluate(async () => {
      const ask = requestAnimationFrame;
      let count = 0;
      window.requestAnimationFrame = (job) => (count++, ask(job));
      for (let frame = 0; frame < 5; frame++) await new Promise(ask);
      window.requestAnimationFrame = ask;
      return count;
    });
  await expect.poll(framesAsked).toBe(0);
  await table.closeSheet();
  await expect(page.locator('.celebration')).toHaveCount(0);
  await expect(page.locator('klondike-table')).toHaveCSS('opacity', '1');
});

test('a move can be made before the fonts come, and text keeps its width when they do', async ({
  table,
  page,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/*.woff2', (route) => held.then(() => route.continue()));
  await page.goto(`${table.url}#deal=1`, { waitUntil: 'commit' });
  await table.ready();
  await table.pile('stock').click();
  await expect(table.stat('moves')).toHaveText('1');
  const widths = () =>
    page.evaluate(() =>
      [
        '400 20px var(--font-text)',
        '650 20px var(--font-text)',
        '600 20px var(--font-display)',
      ].map((font) => {
        const line = document.body.appendChild(document.createElement('span'));
        line.style.cssText = `position:absolute;white-space:nowrap;font:${font}`;
        line.textContent = 'Move every card to the foundations, from the Ace up to the King';
        return line.getBoundingClientRect().width;
      }),
    );
  const before = await widths();
  release();
  await page.evaluate(() => document.fonts.ready);
  const after = await widths();
  expect(after).not.toEqual(before);
  for (const [at, width] of after.entries())
    expect(Math.abs(width / before[at] - 1)).toBeLessThan(0.03);
});

test('text grows on a tablet, and with Large print, as buttons do', async ({ table, page }) => {
  await table.open('deal=1');
  await table.act('Themes');
  const size = (locator, name) =>
    locator.evaluate((each, name) => parseFloat(getComputedStyle(each)[name]), name);
  const label = () => size(table.dialog.getByText('Midnight'), 'fontSize');
  const button = () => size(table.choice('Add a photo'), 'height');
  const usual = [await label(), await button()];
  await table.set({ largePrint: true });
  await expect
    .poll(async () => [await label(), await button()])
    .toEqual(usual.map((each) => each * 1.25));
  await table.set({ largePrint: false });
  await page.setViewportSize({ width: 820, height: 1180 });
  await expect.poll(label).toBeCloseTo(16.1);
});
