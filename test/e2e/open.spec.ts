import { advance } from '../../src/engine/record.ts';
import { hintWithoutPeeking } from '../../src/solver/fair/hint.ts';
import { expectNoViolation } from '../support/axe.ts';
import { board, DEAL_1, MIXED } from '../support/boards.ts';
import { unwrap } from '../support/data.ts';
import { read, solvitaire } from '../unit/formats/samples.ts';
import { expect, test } from './fixtures.ts';

test('another tool’s deal is put right in the box, opens, and is still there after a reload', async ({
  table,
}) => {
  await table.open();
  await table.paste('PySolFC game #32000');
  await expect(table.dialog.getByRole('alert')).toContainText('PySolFC numbers its deals');

  const box = table.dialog.getByRole('textbox');
  await box.fill(`Help!\n${DEAL_1.replace('JC', 'JX')}`);
  await table.choice('Play').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Line 5: “JX” is not a card.');
  const selected = await box.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );
  expect(selected).toBe('<QD> <TD> JX');

  await box.fill(JSON.stringify(solvitaire(board(MIXED))));
  await table.choice('Play').click();
  await table.shows(board(MIXED));
  await table.sheetClosed();
  await table.saved();
  await table.reload();
  await table.shows(board(MIXED));
});

test('a board with unseen cards gets a hint and a chance, and the table stays', async ({
  table,
  page,
}) => {
  await table.open('deal=7');
  const before = await table.cards();
  await table.menu('Open a deal', 'Get a hint for a game played elsewhere', 'Get a hint');
  const advice = table.dialog.getByRole('status');
  await expect(advice).toContainText(/Ace of (spades|hearts) to Foundation 1\./);
  const { step, unseen } = unwrap(read(await table.dialog.getByRole('textbox').inputValue()));
  const { chance } = hintWithoutPeeking(step, { unseen });
  await expect(advice).toContainText(`Chance of winning: ${Math.round(100 * chance)}%`);
  await expect(advice).toContainText('Draw 1');
  await expectNoViolation(page, 'advice');

  await table.dialog.getByRole('textbox').press('Backspace');
  await expect(advice).toBeEmpty();
  await table.closeSheet();
  expect(await table.cards()).toEqual(before);
});

test('another program’s number opens our deal only when that is chosen', async ({ table }) => {
  await table.open('deal=7');
  await table.paste('Solitaire Bliss game 12345');
  await expect(table.dialog.getByRole('alert')).toContainText('Solitaire Bliss numbers its deals');
  await expect(table.stat('deal')).toHaveText('7');
  await table.choice('Play our deal 12345').click();
  await expect(table.stat('deal')).toHaveText('12345');
});

test('another tool’s deal is played with its own draw', async ({ table }) => {
  const address = 'https://greenfelt.net/klondike3?game=123';
  await table.open();
  await table.paste(address);
  await table.sheetClosed();
  const { step } = unwrap(read(address));
  await table.shows(step.position);
  await table.pile('stock').click();
  const { position } = advance(step, 's');
  expect(position.waste).toHaveLength(3);
  await table.shows(position);
});

test('the Enter that confirms Japanese input does not submit the box', async ({ table }) => {
  await table.open('deal=7');
  await table.menu('Open a deal');
  const box = table.dialog.getByRole('textbox');
  await box.fill('１２');
  // As Chromium reports it, and as Safari does.
  for (const composing of [{ isComposing: true }, { keyCode: 229 }]) {
    await box.dispatchEvent('keydown', { key: 'Enter', ...composing });
  }
  await box.pressSequentially('3');
  await box.press('Enter');
  await expect(table.stat('deal')).toHaveText('123');
});

test('a cut link says so, and the table stays', async ({ table, page }) => {
  await table.open('deal=7');
  for (const cut of ['', 'sta', 'start&deal=12']) {
    await page.goto(`${table.url}#${cut}`);
    await expect(table.notice).toContainText('The link is cut off.');
    await table.notice.getByRole('button', { name: 'Dismiss' }).click();
  }
  await expect(table.stat('deal')).toHaveText('7');
});
