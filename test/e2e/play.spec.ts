import { DEAL_1 } from '../support/boards.ts';
import { stepOf } from '../support/data.ts';
import { WON_GAME } from '../support/won-game.ts';
import { expect, test } from './fixtures.ts';

const START = stepOf('deal=1').position;
const at = (moves, rules = '') => stepOf(`deal=1${rules}&moves=${moves}`).position;

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, reducedMotion: 'no-preference' });

  test('a whole game is won by taps, with confetti and an overlay that survives a rotation', async ({
    page,
    table,
  }) => {
    const { link, start, moves, end } = WON_GAME;
    await table.open(link);
    await table.shows(await table.tap(start, moves, ({ x, y }) => page.touchscreen.tap(x, y)));
    await expect(page.locator('canvas.celebration').first()).toBeAttached();
    await expect(table.dialog.getByRole('heading', { name: 'You won!' })).toBeVisible();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect(table.dialog.locator('dd').nth(1)).toHaveText(String(end.count));
    await table.choice('New game').click();
    await expect(table.stat('moves')).toHaveText('0');
  });
});

test.describe('on a desktop', () => {
  test.use({ viewport: { width: 1000, height: 700 } });

  test('a whole game is won by drags', async ({ table }) => {
    const { link, start, moves } = WON_GAME;
    await table.open(link);
    await table.shows(await table.drag(start, moves));
    await expect(table.dialog.getByRole('heading', { name: 'You won!' })).toBeVisible();
  });

  test('the overlay gives the time bonus, and the score with it', async ({ page, table }) => {
    const { link, start, moves, end } = WON_GAME;
    await page.clock.install();
    await table.open(link);
    await page.clock.pauseAt(Date.now() + 600_000);
    const position = await table.rush(start, moves.slice(0, 1));
    await page.clock.fastForward(100_000);
    await table.rush(position, moves.slice(1));
    await page.clock.resume();
    const score = (end.score + 7000).toLocaleString('en');
    for (const [at, figure] of ['1:40', String(end.count), score].entries())
      await expect(table.dialog.locator('dd').nth(at)).toHaveText(figure);
    await table.choice('Details').click();
    await expect(table.dialog.locator('[data-stat=bonus]')).toHaveText('7,000');
  });
});

test('New game during the win’s cascade deals, and no overlay follows', async ({ page, table }) => {
  const { link, moves, steps } = WON_GAME;
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.open(`${link}&moves=${moves.slice(0, -1).join('.')}`);
  await table.tap(steps.at(-2).position, moves.slice(-1));
  await page.locator('canvas.celebration').first().waitFor();
  await table.action('New game').click();
  await page.locator('canvas.celebration').first().waitFor({ state: 'detached' });
  await table.pile('stock').click();
  await expect(table.stat('moves')).toHaveText('1');
  await expect(table.dialog).toBeHidden();
});

test('the first visit shows a dealt table, with only a quiet offer to learn', async ({ table }) => {
  await table.open();
  await table.shows(stepOf(`deal=${await table.stat('deal').textContent()}`).position);
  await expect(table.notice).toContainText('New to Klondike?');
  await expect(table.dialog).toBeHidden();
  await table.saved();
  await table.reload();
  await expect(table.notice).toContainText('Daily deal');
});

test('a reload brings back position, undo history and clock', async ({ page, table }) => {
  await page.clock.install();
  await table.open('deal=1');
  await page.clock.pauseAt(Date.now() + 600_000);
  await table.tap(START, ['AS-f', 's', 'TS-5']);
  // The bar and the save follow a frame, which a stopped clock holds back.
  await page.clock.runFor(100);
  await table.action('Undo').click();
  await page.clock.runFor(100);
  await page.clock.fastForward(65_000);
  await table.saved();
  await page.reload();
  await table.shows(at('AS-f.s'));
  await expect(table.stat('time')).toHaveText('1:05');
  await page.clock.resume();
  await table.menu('Redo');
  await table.shows(at('AS-f.s.TS-5'));
  for (let count = 0; count < 3; count++) await table.action('Undo').click();
  await table.shows(START);
  await expect(table.stat('score')).toHaveText('0');
});

test('a mis-tap on New game or Restart loses nothing', async ({ table }) => {
  await table.open('deal=1');
  await table.tap(START, ['AS-f']);
  await table.action('New game').click();
  await table.choice('Keep playing').click();
  await table.menu('Restart', 'Keep playing');
  await table.shows(at('AS-f'));
  await table.menu('Restart');
  await expect(table.dialog).toContainText('Restart this game?');
  await table.choice('Restart').click();
  await table.shows(START);
  await expect(table.stat('time')).toHaveText('0:00');
});

test('Auto-Move and the safe cards that follow act as one turn', async ({ table }) => {
  await table.open('deal=1');
  await table.set({ autoMove: 'single', autoPlay: true });
  await table.card('AH').click();
  await table.shows(at('AH-f.AS-f'));
  await table.action('Undo').click();
  await table.shows(START);
});

test('the cards beneath a played-out fan show, and the top one can be played', async ({
  table,
}) => {
  await table.open();
  await table.set({ draw: 3 });
  await table.paste(`Foundations: H-6 C-K D-K S-2
    Talon: 4S TH 3S 9H 8H 7H
    ${['<JH> <QH> <KH> 5S', '6S', '7S', '8S', '9S', '<TS> <JS> QS', 'KS'].join('\n')}`);
  for (let turn = 0; turn < 2; turn++) await table.pile('stock').click();
  for (const code of ['7H', '8H', '9H', '3S']) await table.card(code).dblclick();
  await expect(table.pile('waste')).toHaveAccessibleName('Waste, 10 of hearts, 4 of spades');
});

test('a storm of Undo and New game leaves each card where the engine says', async ({
  page,
  table,
}) => {
  const { link, start, moves, steps } = WON_GAME;
  await table.page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.open(link);
  await table.rush(start, moves.slice(0, 60));
  for (let count = 0; count < 30; count++) await page.keyboard.press('Control+z');
  await table.shows(steps[30].position);
  await table.action('New game').click();
  await table.choice('New game').click();
  await table.action('New game').click({ clickCount: 5 });
  const dealt = stepOf(`deal=${await table.stat('deal').textContent()}`).position;
  await table.shows(await table.tap(dealt, ['s']));
});

test('after Undo of a run, a drag takes only that card and those on it', async ({ table }) => {
  await table.page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.open('deal=1&moves=s.TS-5.9D-5.TS-7');
  await table.action('Undo').click();
  const position = at('s.TS-5.9D-5');
  const { x, y } = await table.pointOf(position.columns[4].up[1]);
  await table.page.mouse.move(x, y);
  await table.page.mouse.down();
  await table.page.mouse.move(x + 40, y + 200, { steps: 2 });
  await expect(table.dragged).toHaveCount(2);
  await table.page.keyboard.press('Control+z');
  await table.page.mouse.up();
  await expect(table.dragged).toHaveCount(0);
  await table.shows(at('s.TS-5'));
});

test('a run lands when it is dropped below its target', async ({ page, table }) => {
  await table.open('deal=1&moves=s.TS-5.9D-5');
  const from = await table.pointOf(at('s.TS-5').columns[4].up[1]);
  const { x, y, width, height } = await table.pile('column-7').boundingBox();
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(x + width / 2, y + height + 30, { steps: 2 });
  await page.mouse.up();
  await table.shows(at('s.TS-5.9D-5.TS-7'));
});

test('Back closes a sheet, and stays in the game', async ({ page, table }) => {
  await table.open('deal=1');
  await table.menu('Settings');
  await expect(page.locator('settings-panel')).toBeVisible();
  await page.goBack();
  await table.sheetClosed();
  await table.shows(await table.tap(START, ['s']));
});

test.describe('links', () => {
  test('a bad one names its cause and leaves the game alone', async ({ page, table }) => {
    await table.open('deal=1');
    await table.tap(START, ['AS-f']);
    await page.goto(`${table.url}#deal=1&moves=s.9D-2`);
    await expect(table.notice).toContainText('Move 2, “9D-2”, is illegal.');
    await page.goto(`${table.url}#deal=1&draw=%26lt;b%26gt;`);
    await expect(table.notice).toContainText('“draw” cannot be');
    await table.shows(at('AS-f'));
  });

  test('one asks before it ends a game, and a reload does not open it again', async ({
    page,
    table,
  }) => {
    await table.open('deal=2');
    await table.pile('stock').click();
    await page.goto(`${table.url}#deal=1&draw=3`);
    await table.choice('Open').click();
    await table.sheetClosed();
    await table.pile('stock').click();
    await table.saved();
    await table.reload();
    await table.shows(at('s', '&draw=3'));
    await table.action('Games').click();
    await expect(page.getByRole('radio', { name: 'Draw 1' })).toBeChecked();
  });

  test('the box takes a number or board text, and keeps what it cannot read', async ({
    page,
    table,
  }) => {
    await table.open();
    await table.paste('#1,234');
    await expect(table.stat('deal')).toHaveText('1234');
    await table.paste(DEAL_1.replace('9D', 'AS'));
    await expect(page.getByRole('alert')).toHaveText('Line 3: AS is a duplicate card.');
    await page.getByRole('textbox').fill(DEAL_1);
    await table.choice('Play').click();
    await table.shows(START);
    await expect(table.notice).toContainText('practice');
  });
});
