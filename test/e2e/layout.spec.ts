import { LONGEST_COLUMN } from '../support/boards.ts';
import { SIZES } from '../support/sizes.ts';
import { expect, test } from './fixtures.ts';

/** All that is off the screen, covered or too small, in words. */
const faults = (page) =>
  page.locator('klondike-app').evaluate((app) => {
    const found = [];
    const boxOf = (element) => element.getBoundingClientRect();
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const docked = [...app.table.children].map(boxOf);
    const bars = [...app.shadowRoot.querySelectorAll('header, action-bar')].map(boxOf);
    const cards = [...app.table.shadowRoot.querySelectorAll('.picture')]
      .sort((a, b) => a.style.zIndex - b.style.zIndex)
      .map((picture) => ({ picture, box: boxOf(picture) }));
    cards.forEach(({ picture, box }, index) => {
      const name = `The card at ${box.x}, ${box.y}`;
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        found.push(`${name} is off the screen`);
      if (box.width < 24) found.push(`${name} is ${box.width} px wide`);
      if (bars.some((bar) => overlap(bar, box))) found.push(`${name} is under a bar`);
      const top = new DOMRect(box.x, box.y, box.width, box.width * 0.3);
      if (docked.some((part) => overlap(part, top))) found.push(`${name} is under a notice`);
      const above = cards.slice(index + 1).map((later) => later.box);
      if (above.some(({ x, y }) => x === box.x && y === box.y)) return;
      for (const part of picture.querySelectorAll('.rank, .suit')) {
        const glyph = boxOf(part);
        if (above.some((later) => overlap(glyph, later))) found.push(`${name} has a covered index`);
        if (glyph.height < 6) found.push(`${name} has an index ${glyph.height} px high`);
      }
    });
    for (const button of app.shadowRoot
      .querySelector('action-bar')
      .shadowRoot.querySelectorAll('button')) {
      const { width, height } = boxOf(button);
      if (width > 0 && Math.min(width, height) < 44)
        found.push(`${button.textContent.trim()} is too small`);
    }
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) found.push('The page scrolls');
    return cards.length >= 28 ? found : [`There are ${cards.length} cards`];
  });

for (const viewport of SIZES) {
  test(`at ${viewport.width}×${viewport.height} every card is on screen and readable`, async ({
    page,
    table,
  }) => {
    await page.setViewportSize(viewport);
    await table.open();
    await expect.poll(() => faults(page)).toEqual([]);
    await table.set({ draw: 3 });
    await table.paste(LONGEST_COLUMN);
    await expect(table.notice).toBeVisible();
    await expect.poll(() => faults(page)).toEqual([]);
    await table.pile('stock').click();
    for (const [face, layout, leftHanded] of [
      ['auto', 'bottom', false],
      ['classic', 'top', true],
      ['large', 'top', false],
      ['large', 'bottom', true],
    ]) {
      await table.set({ face, layout, leftHanded });
      await expect.poll(() => faults(page), `${face}, ${layout}, ${leftHanded}`).toEqual([]);
    }
  });
}

test('at 360 px the rank is at least 16 px high', async ({ page, table }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await table.open('deal=1');
  const ink = await page
    .locator('klondike-table .picture .rank')
    .first()
    .evaluate((rank) => {
      const stroke = Number(rank.getAttribute('stroke-width')) * rank.getScreenCTM().d;
      return rank.getBBox().height * rank.getScreenCTM().d + stroke;
    });
  expect(ink).toBeGreaterThanOrEqual(16);
});

test('at 200% text the table and its buttons still fit', async ({ page, table }) => {
  await table.open('deal=1');
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await table.action('Hint').click();
  await expect(table.notice).toBeVisible();
  await expect.poll(() => faults(page)).toEqual([]);
  for (const name of ['Menu', 'Undo'])
    await expect(table.action(name)).toBeInViewport({ ratio: 1 });
});

test('a long notice at 200% text, sideways and in German, leaves the cards their room', async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await table.open('deal=1');
  await table.set({ language: 'de' });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await page.locator('klondike-app').evaluate((app) => {
    const buttons = Array(4).fill({ label: () => 'Rückgängig machen' });
    const notice = { text: () => 'Es gibt keine sinnvollen Züge mehr. '.repeat(3), buttons };
    // The game's own views would replace this one.
    Object.defineProperty(app, 'view', { value: { ...app.view, notice }, writable: true });
    app.requestUpdate();
  });
  await expect(table.notice).toContainText('keine');
  await expect.poll(() => faults(page)).toEqual([]);
});

test('the figures say what game this is, and a tap shows its number', async ({ page, table }) => {
  await table.open('deal=22&draw=3&scoring=vegas&passes=3&moves=s.s.s.s.s.s.s.s.s');
  const figures = page.locator('game-figures');
  await expect(figures.locator('.pass')).toHaveText('Pass 2 of 3');
  await expect(table.stat('score')).toHaveText('−$52');
  const shown = figures.locator('.game > :not(.unseen)');
  await expect(shown).toHaveText('Practice Draw 3');
  await shown.click();
  await expect(shown).toHaveText('Deal 22');
});
