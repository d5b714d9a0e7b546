import { createGame } from '../../src/engine/game.ts';
import { makeLink } from '../../src/engine/link.ts';
import { stepsTo } from '../../src/engine/record.ts';
import { makeSavedGame } from '../../src/storage/game-format.ts';
import { expectNoViolation } from '../support/axe.ts';
import { figureOf, openWith, pastResults } from '../support/records.ts';
import { WRONG_TWIN } from '../unit/coach/games.ts';
import { expect, test } from './fixtures.ts';

const { deal, moves, end } = WRONG_TWIN;
const steps = stepsTo(end);
const before = steps.at(-2);
const LINK = makeLink({ record: { start: deal, rules: end.position.rules, moves } });

const panelOf = (page) => page.locator('coach-panel');
const button = (page, name) => panelOf(page).getByRole('button', { name, exact: true });

async function openReview(table) {
  await table.open(LINK);
  await table.menu('Review');
  await expect(button(table.page, 'Show me')).toBeFocused();
}

test('Review asks on the table, explains, and plays the better line', async ({ table, page }) => {
  await openReview(table);
  await page.keyboard.press('Enter');
  await expect(table.spoken).toContainText('Can you find a better move');
  await table.shows(before.position);
  await expectNoViolation(page, 'the question');

  await table.tap(before.position, ['7H-5']);
  await expect(panelOf(page)).toContainText('That is the move you made');
  await table.shows(before.position);
  await table.drag(before.position, ['7D-5']);
  await expect(panelOf(page)).toContainText('empties a column for your king');
  await expectNoViolation(page, 'the reason');

  await button(page, 'Watch').click();
  await expect(table.pile('column-1').locator('[data-card^="K"]')).toBeAttached({
    timeout: 10_000,
  });
  await page.goBack();
  await expect(panelOf(page)).toBeHidden();
  await table.shows(end.position);
});

test('the graph steps by keys wherever the focus is, and follows a press', async ({
  table,
  page,
}) => {
  await openReview(table);
  await button(page, 'Graph').click();
  await expect(page.getByRole('slider')).toBeFocused();
  await page.keyboard.press('ArrowLeft');
  await table.shows(steps[41].position);
  await button(page, 'Previous move').click();
  await table.shows(steps[40].position);
  await page.keyboard.press('ArrowLeft');
  await table.shows(steps[39].position);
  await expectNoViolation(page, 'the graph');

  const { x, y, height } = await panelOf(page).locator('.mark').last().boundingBox();
  await page.mouse.click(x, y + height / 2);
  await expect(panelOf(page)).toContainText('Move 42 lost the game');
});

test('every page fits a small phone in large print, upright and sideways', async ({
  table,
  page,
}) => {
  await openReview(table);
  await table.set({ largePrint: true });
  for (const name of ['Show me', 'Tell me', 'Graph']) {
    await button(page, name).click();
    for (const [width, height] of [
      [320, 568],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      for (const each of await panelOf(page).locator('.ways button, .corner button').all())
        await expect(each).toBeInViewport({ ratio: 0.98 });
    }
  }
});

test('a lost game is due the next day, and Statistics compares the last games', async ({
  table,
  page,
}) => {
  await page.clock.setFixedTime('2026-03-10T12:00');
  const game = {
    ...createGame('lost', deal, end),
    kind: { name: 'ordinary' },
    startedOn: '2026-03-10',
  };
  await openWith(table, { ordinary: makeSavedGame(game), results: pastResults(9, '2026-03-09') });
  await table.action('New game').click();
  await table.dialog.locator('.primary').click();
  await table.menu('Statistics');
  await expect(table.dialog).toContainText('Your last 10 games');
  await expect(figureOf(table, 'Won by a casual computer player')).toHaveText(/^\d+$/);
  await table.closeSheet();

  await page.clock.setFixedTime('2026-03-11T12:00');
  // The game joins the pile once it is judged, and Games reads the pile as it opens.
  const practise = table.dialog.getByRole('button', { name: 'Practise my mistakes' });
  await expect(async () => {
    if (await table.dialog.isVisible()) await table.closeSheet();
    await table.action('Games').click();
    await expect(practise).toBeVisible({ timeout: 2000 });
  }).toPass();
  await practise.click();
  await expect(panelOf(page)).toContainText('Practice 1 of 1');
  await table.shows(before.position);
  await table.tap(before.position, ['7D-5']);
  await expect(panelOf(page)).toContainText('Yes, well found');
});
