import { parseCard } from '../../src/engine/cards.ts';
import { movableCards, play, sourceOf } from '../../src/engine/moves.ts';
import { mersenneTwister } from '../../src/engine/random.ts';
import { resolveTap } from '../../src/engine/tapping.ts';
import { stepOf } from '../support/data.ts';
import { expect, test } from './fixtures.ts';

const at = (link) => stepOf(link).position;

/** Real touches, which carry their own times, so that a busy machine cannot slow a double tap. */
async function fingerOn(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = 0;
  async function press([first, ...path], pause = 0.5) {
    // The page gives any time before its own start as 0, so only a bounce may lag the clock.
    if (pause >= 0.5) timestamp = Math.max(timestamp, Date.now() / 1000 - pause);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: (timestamp += type === 'touchStart' ? pause : 0.03),
      });
    await touch('touchStart', first);
    for (const point of path) await touch('touchMove', point);
    await touch('touchEnd');
  }
  return { press, tap: (point) => press([point]), bounce: (point) => press([point], 0.12) };
}

const beside = ({ x, y }, right, down = 0) => ({ x: x + right, y: y + down });

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('quick taps on the stock go on counting as the later parts load', async ({
    page,
    table,
  }) => {
    const finger = await fingerOn(page);
    await page.route('**/later-*', async (route) => {
      await expect(table.stat('moves')).toHaveText('2');
      await route.continue();
    });
    await page.goto(table.url);
    const point = await table.pointOf('stock');
    await finger.tap(point);
    await finger.bounce(point);
    await table.ready();
    await finger.bounce(point);
    await expect(table.stat('moves')).toHaveText('3');
  });

  test('over many deals, each shaky or bounced tap makes exactly one move', async ({
    page,
    table,
  }) => {
    const finger = await fingerOn(page);
    const next = mersenneTwister(13);
    const shake = (point, most) => beside(point, ...[0, 0].map(() => (next() % (2 * most)) - most));
    await table.open();
    let cardMoves = 0;
    for (const deal of [6, 24, 1, 2, 3, 5, 8, 9]) {
      const link = `deal=${deal}&draw=${deal % 2 ? 3 : 1}&moves=s`;
      await table.set({ autoMove: 'always', layout: deal % 3 ? 'top' : 'bottom' });
      await page.evaluate((hash) => (location.hash = hash), link);
      if (deal !== 6) await table.choice('Open').click();
      await table.sheetClosed();
      let position = at(link);
      await table.shows(position);
      for (let turn = 0; turn < 3; turn++) {
        const [card, move = 's'] =
          movableCards(position)
            .map((card) => [card, { pile: sourceOf(position, card), card }])
            .map(([card, tap]) => [card, resolveTap(position, undefined, tap, 'always').move])
            .find(([, move]) => move) ?? [];
        const point = await table.pointOf(card ?? 'stock');
        await finger.press([point, shake(point, 13), shake(point, 13)]);
        if (card !== undefined) await finger.bounce(shake(point, 4));
        if (card !== undefined) cardMoves++;
        position = play(position, move).position;
        await table.shows(position);
        await expect(table.marked('lifted')).toHaveCount(0);
      }
    }
    expect(cardMoves).toBeGreaterThan(12);
  });

  test('a card that is put back or nudged stays, and a wandering press is a tap', async ({
    page,
    table,
  }) => {
    const finger = await fingerOn(page);
    await table.open('deal=24');
    const two = await table.pointOf(parseCard('2H'));
    await finger.press([two, beside(two, 0, 200), beside(two, 5)]);
    const stock = await table.pointOf('stock');
    await finger.press([stock, beside(stock, 18)]);
    await table.shows(at('deal=24&moves=s'));
    await table.action('Undo').tap();

    await table.open('deal=1&moves=AS-f');
    await table.choice('Open').click();
    await table.shows(at('deal=1&moves=AS-f'));
    const ace = await table.pointOf(parseCard('AS'));
    await finger.press([ace, beside(ace, 25), beside(ace, 14)]);
    await expect(table.card('AS')).toHaveAttribute('aria-pressed', 'true');
    await table.shows(at('deal=1&moves=AS-f'));
  });

  test('the felt below a column takes a lifted card, and a double tap on it sends cards up', async ({
    page,
    table,
  }) => {
    const finger = await fingerOn(page);
    await table.open('deal=1&moves=s');
    const below = async (pile) => beside(await table.pointOf(pile), 0, 150);
    await finger.tap(await table.pointOf(parseCard('TS')));
    await finger.tap(await below('column-1'));
    await expect(table.marked('lifted')).toHaveCount(0);
    await finger.tap(await table.pointOf(parseCard('TS')));
    await finger.tap(await below('column-5'));
    await table.shows(at('deal=1&moves=s.TS-5'));
    await finger.tap(await below('column-1'));
    await finger.bounce(await below('column-1'));
    await table.shows(at('deal=1&moves=s.TS-5.AS-f.AH-f'));
  });

  test('taps count beside a resting finger, and when they overlap', async ({ page, table }) => {
    await table.open('deal=1');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const rest = { x: 30, y: 620, id: 0 };
    const stock = { ...(await table.pointOf('stock')), id: 1 };
    await touch('touchStart', rest);
    await touch('touchStart', rest, stock);
    await touch('touchEnd', stock);
    await table.shows(at('deal=1&moves=s'));
    await touch('touchEnd', rest);

    const ten = { ...(await table.pointOf(parseCard('TS'))), id: 2 };
    const jack = { ...(await table.pointOf(parseCard('JH'))), id: 3 };
    await touch('touchStart', ten);
    await touch('touchStart', ten, jack);
    await touch('touchEnd', ten);
    await touch('touchEnd', jack);
    await table.shows(at('deal=1&moves=s.TS-5'));
  });

  test('a double tap does not press what its first tap opened, but Undo takes both', async ({
    page,
    table,
  }) => {
    const finger = await fingerOn(page);
    await table.open('deal=1');
    await table.rush(at('deal=1'), ['s', 's', 's']);
    const undo = await middleOf(table.action('Undo'));
    await finger.tap(undo);
    await finger.bounce(undo);
    await table.shows(at('deal=1&moves=s'));
    for (const [name, heading] of [
      ['New game', 'Start a new game?'],
      ['Menu', 'Menu'],
    ]) {
      const point = await middleOf(table.action(name));
      const opened = table.dialog.getByRole('heading', { name: heading, exact: true });
      await finger.tap(point);
      await expect(opened).toBeVisible();
      await finger.bounce(point);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await expect(opened).toBeVisible();
      await table.closeSheet();
    }
  });
});

test('a right click sends a card up, or on the felt every safe card', async ({ page, table }) => {
  await table.open('deal=1');
  await table.card('AH').click({ button: 'right' });
  await table.shows(at('deal=1&moves=AH-f'));
  await page.mouse.click(30, 600, { button: 'right' });
  await table.shows(at('deal=1&moves=AH-f.AS-f'));
});

test('a double click with Auto-Move on makes one move', async ({ table }) => {
  await table.open('deal=6');
  await table.set({ autoMove: 'always' });
  await table.card('AS').dblclick();
  await table.shows(at('deal=6&moves=AS-f'));
  await expect(table.marked('lifted')).toHaveCount(0);
});

test('S turns the stock wherever the focus is, but not in a sheet', async ({ page, table }) => {
  await table.open('deal=1');
  const moves = table.stat('moves');
  await page.keyboard.press('s');
  await expect(moves).toHaveText('1');
  await page.mouse.click(30, 600);
  await page.keyboard.press('s');
  await table.action('Undo').click();
  await page.keyboard.press('s');
  await table.menu();
  await expect(table.dialog).toBeVisible();
  await page.keyboard.press('u');
  await table.choice('Close').click();
  await table.sheetClosed();
  await page.keyboard.press('s');
  await expect(moves).toHaveText('3');
});
