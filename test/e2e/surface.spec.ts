// The bar, the strip, Menu, Games and Settings: what is where, and that nothing is lost by a slip.
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { starterDeals } from '../../src/solver/deals/starters.ts';
import { stepOf } from '../support/data.ts';
import { inspectText } from '../support/text-fit.ts';
import { expect, test } from './fixtures.ts';

const START = stepOf('deal=1').position;
const VEGAS = 'deal=1&draw=3&scoring=vegas&passes=3';
const DEAD_END = 'deal=10431&draw=3&moves=AC-f.9D-6.KH-1.TC-2.AS-f.s.5S-3.4D-3.s.9C-5.3S-3.s.s.s';
const CONTROLS = 'button, summary, [role=switch], [role=radiogroup], [type=range]';

const labelsOf = async (buttons) => (await buttons.allInnerTexts()).map((text) => text.trim());
const inBar = (page) => labelsOf(page.locator('action-bar').getByRole('button'));
const controlsOf = (panel) => panel.locator(CONTROLS).filter({ visible: true });
const radio = (table, name) => table.dialog.getByRole('radio', { name, exact: true });
const vegas = (table) => table.dialog.getByRole('switch', { name: /^Vegas/ });

test('the bar has five targets on a phone and seven on a desktop, and Menu repeats none', async ({
  page,
  table,
}) => {
  await table.open('deal=1');
  await table.tap(START, ['AS-f', 's']);
  await table.action('Undo').click();
  const phone = ['Menu', 'Games', 'New game', 'Hint', 'Undo'];
  for (const [width, more] of [
    [390, []],
    [1280, ['Redo', 'Statistics']],
  ]) {
    await page.setViewportSize({ width, height: 844 });
    await expect.poll(() => inBar(page)).toEqual([...phone, ...more]);
    await table.action('Menu').click();
    await table.choice('Themes').waitFor();
    const inMenu = await labelsOf(page.locator('menu-panel').getByRole('button'));
    expect(inMenu.filter((label) => [...phone, ...more].includes(label))).toEqual([]);
    expect([...more, ...inMenu]).toEqual(expect.arrayContaining(['Redo', 'Statistics']));
    await table.closeSheet();
  }
});

test('a second tap where Menu or Games was ends no game, and takes no help', async ({
  page,
  table,
}) => {
  await table.open(VEGAS);
  const position = await table.tap(stepOf(VEGAS).position, ['AS-f']);
  for (const name of ['Menu', 'Games']) {
    const { x, y, width, height } = await table.action(name).boundingBox();
    await table.action(name).click();
    await table.dialog.waitFor();
    await page.mouse.click(x + width / 2, y + height / 3);
    const opened = name === 'Menu' ? 'Statistics' : 'Start a new game?';
    await expect(table.dialog.getByRole('heading', { name: opened, exact: true })).toBeVisible();
    await table.closeSheet();
    await table.shows(position);
  }
});

test('Games fits a phone, and changes nothing until the cards are dealt', async ({ table }) => {
  await table.open('deal=1');
  const position = await table.tap(START, ['AS-f']);
  await table.menu('Daily deal');
  await table.pile('stock').click();
  await table.action('Games').click();
  await expect(table.choice('Daily deal')).toHaveAccessibleDescription(/^Under way/);
  const overflow = (body) => body.scrollHeight - body.clientHeight;
  expect(await table.dialog.locator('.body').evaluate(overflow)).toBe(0);
  await table.choice('Your other game').click();
  await table.shows(position);

  for (const leave of [['Close'], ['Deal the cards', 'Keep playing']]) {
    await table.action('Games').click();
    await expect(vegas(table)).not.toBeChecked();
    await vegas(table).check();
    for (const name of leave) await table.choice(name).click();
    await table.sheetClosed();
  }
  await table.shows(position);

  await table.menu('Settings', 'Draw 3, Vegas and other rules');
  await expect(vegas(table)).not.toBeChecked();
  await vegas(table).check();
  for (const name of ['Draw 3', 'Easy']) await radio(table, name).check();
  for (const name of ['Deal the cards', 'New game']) await table.choice(name).click();
  await expect(table.stat('score')).toHaveText('−$52');
  await expect(table.stat('pass')).toHaveText('1 of 3');
  const easy = starterDeals({ ...DEFAULT_RULES, draw: 3, passes: 3 }, 'easy');
  expect(easy).toContain(Number(await table.stat('deal').textContent()));
  await table.saved();
  await table.reload();
  await table.action('Games').click();
  await expect(vegas(table)).toBeChecked();
});

test('no row of Games shows below its button, on a phone with a home bar', async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open('deal=1');
  await table.action('Games').click();
  await table.choice('Deal the cards').waitFor();
  const body = table.dialog.locator('.body');
  await body.evaluate(({ style }) => (style.paddingBottom = '50px'));
  const { y, height } = await table.choice('Deal the cards').boundingBox();
  const clip = { x: 0, y: y + height + 8, width: 320, height: 40 };
  const before = await page.screenshot({ clip });
  expect(await body.evaluate((each) => (each.scrollTop += 40) && each.scrollTop)).toBe(40);
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);
});

test('Settings shows at most twelve controls, and no rule', async ({ page, table }) => {
  await table.open('deal=1');
  await table.menu('Settings');
  const panel = page.locator('settings-panel');
  await panel.waitFor();
  expect(await controlsOf(panel).count()).toBeLessThanOrEqual(12);
  await table.unfold('More');
  await expect(panel.getByRole('switch', { name: 'Show the clock' })).toBeVisible();
  await expect(panel).not.toContainText(/Passes|Scoring|Winnable/);
});

test('a lost game that could have been won is one tap from its Review', async ({ page, table }) => {
  await table.open(DEAD_END);
  await table.notice.getByRole('button', { name: 'Dismiss' }).click();
  const ways = table.notice.locator('.ways button');
  await expect(ways).toHaveText(['Review', 'Back to my mistake']);
  await ways.first().click();
  await expect(page.locator('klondike-app').getByRole('button', { name: 'Close' })).toBeVisible();
  await expect(table.dialog).toBeHidden();
});

test('Pause stops the clock and covers the cards, from screen readers too', async ({
  page,
  table,
}) => {
  await page.clock.install();
  await table.open('deal=1');
  await page.clock.pauseAt(Date.now() + 600_000);
  const position = await table.rush(START, ['AS-f']);
  await page.clock.runFor(5000);
  await page.getByRole('button', { name: 'Pause' }).click();
  await page.clock.runFor(60_000);
  await expect(table.dialog).toContainText('Paused');
  await expect(page.locator('klondike-table')).toHaveCSS('opacity', '0');
  await expect
    .poll(() => page.locator('klondike-app').ariaSnapshot())
    .not.toMatch(/of spades|Column/);
  await page.keyboard.press('s');
  await expect(table.stat('time')).toHaveText('0:05');
  await expect(table.choice('Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  await page.clock.runFor(2000);
  await expect(table.stat('time')).toHaveText('0:07');
  await table.shows(position);
  await expect(table.card('AS')).toBeVisible();
});

test('in Vegas at 320 px the strip is one line of four figures, in every language and text size', async ({
  page,
  table,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open(VEGAS);
  await table.set({ showBank: true });
  await table.stat('bank').waitFor();
  await table.pile('stock').click();
  const room = await page.locator('klondike-table').boundingBox();
  for (const size of ['100%', '200%']) {
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
    for (const language of ['de', 'es', 'fr', 'ja', 'en']) {
      await table.set({ language });
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      const values = page.locator('game-figures .figure:not(.unseen) dd');
      const tops = await values.evaluateAll((all) => all.map((dd) => dd.getBoundingClientRect().y));
      expect(tops).toEqual(Array(4).fill(expect.closeTo(tops[0], 0)));
      for (const part of ['game-figures', 'action-bar'])
        expect((await page.locator(part).evaluate(inspectText)).faults, language).toEqual([]);
      expect(await page.locator('klondike-table').boundingBox()).toEqual(room);
    }
  }
});

test('no label on a tablet is under 16 px', async ({ page, table }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await table.open(VEGAS);
  const smallest = (root) => {
    const sizesIn = (node) =>
      node instanceof Text
        ? node.data.trim() &&
          parseFloat(getComputedStyle(node.parentNode.host ?? node.parentNode).fontSize)
        : [...(node.shadowRoot ?? node).childNodes].flatMap(sizesIn);
    return Math.min(...sizesIn(root).filter(Boolean));
  };
  const sizeOf = (tag) => page.locator(tag).evaluate(smallest);
  await table.action('Hint').click();
  for (const tag of ['game-figures', 'action-bar', 'klondike-app .notice'])
    expect(await sizeOf(tag), tag).toBeGreaterThanOrEqual(16);
  for (const [tag, open] of [
    ['menu-panel', () => table.action('Menu').click()],
    ['games-panel', () => table.action('Games').click()],
    ['settings-panel', () => table.menu('Settings')],
    ['help-panel', () => table.menu('Help')],
  ]) {
    await open();
    expect(await sizeOf(tag), tag).toBeGreaterThanOrEqual(16);
    await table.closeSheet();
  }
});
