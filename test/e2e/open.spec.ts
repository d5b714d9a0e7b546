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

test('a board with unseen cards gets advice and a chance, and the table stays', async ({
  table,
  page,
}) => {
  await table.open('deal=7');
  const before = await table.cards();
  await table.menu('Open a deal', 'Stuck in another game?', 'Get advice');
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
