import { LONGEST_COLUMN } from '../support/boards.ts';
import { SIZES } from '../support/sizes.ts';
import { expect, test } from './fixtures.ts';

test.use({ reducedMotion: 'reduce' });

/** All that is off the screen, covered or too small, in words. */
const faults = (page) =>
  page.locator('klondike-app').evaluate((app) => {
    const found = [];
    const boxOf = (element) => element.getBoundingClientRect();
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    const chrome = [...app.shadowRoot.querySelectorAll('header, action-bar, .plate')].map(boxOf);
    const piles = [...app.table.shadowRoot.querySelectorAll('card-pile')];
    const cards = piles.flatMap((pile) => pile.cardElements);
    cards.forEach((card, index) => {
      const name = card.dataset.card ?? 'A face-down card';
      const box = boxOf(card.firstElementChild);
      if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight)
        found.push(`${name} is off the screen`);
      if (chrome.some((part) => overlap(part, box)))
        found.push(`${name} is under a bar or a notice`);
      if (!card.dataset.card || card.ariaHidden) return;
      for (const part of ['rank', 'suit']) {
        const glyph = boxOf(card.firstElementChild.shadowRoot.querySelector(`.${part}`));
        const isCovered = cards
          .slice(index + 1)
          .some((later) => overlap(glyph, boxOf(later.firstElementChild)));
        if (isCovered) found.push(`The ${part} of ${name} is covered`);
        if (glyph.height < 6) found.push(`The ${part} of ${name} is ${glyph.height} px high`);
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
    return cards.length === 52 ? found : [`There are ${cards.length} cards`];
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
    for (const face of ['auto', 'classic', 'large', 'night']) {
      for (const leftHanded of [false, true]) {
        await table.set({ face, leftHanded });
        await expect.poll(() => faults(page), `${face}, left-handed: ${leftHanded}`).toEqual([]);
      }
    }
  });
}

test('at 360 px the rank is at least 16 px high', async ({ page, table }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await table.open('deal=1');
  const ink = await table
    .card('JH')
    .locator('.rank')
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
  for (const name of ['Menu', 'Redo'])
    await expect(table.action(name)).toBeInViewport({ ratio: 1 });
});
