import { expectNoViolation } from '../support/axe.ts';
import { expect, test } from './fixtures.ts';

test('Help gives the points, explains the figures, and lists the keys', async ({ table }) => {
  await table.open('deal=1');
  await table.menu('Help');
  await table.unfold(/^\s*Scoring/);
  await expect(table.dialog.getByRole('row')).toHaveText([
    /Standard\s*Vegas/,
    /Starting score\s+0\s*−52/,
    /Waste to column\s+\+5\s*0/,
    /Card to a foundation\s+\+10\s*\+5/,
    /Uncovering a card\s+\+5\s*0/,
    /Foundation to column\s+−15\s*−5/,
    /in Draw 1\s+−100\s*0/,
    /in Draw 3\s+−20\s*0/,
  ]);
  await expect(table.dialog).toContainText('over 30 seconds adds a bonus: 700,000 divided by');

  await table.unfold('The figures at the top');
  await table.unfold('Controls');
  for (const term of ['Score', 'Moves', 'Time', 'Pass', 'Hand', 'Bank', 'Cash out'])
    await expect(table.dialog.locator('dt').getByText(term, { exact: true })).toBeVisible();

  await table.choice('Keyboard').click();
  await expect(table.dialog.getByRole('heading', { name: 'Keyboard' })).toBeFocused();
  await expect(table.dialog).toContainText(/Redo\s*R\s*Ctrl\+Shift\+Z\s*Ctrl\+Y\s*Pause\s*P/);
});

test('unfolded by keys, Help shows the player’s own cards and passes axe', async ({
  page,
  table,
}) => {
  await table.open('deal=1');
  await table.set({ face: 'night', back: 'waves' });
  await table.menu('Help');
  const sections = table.dialog.locator('summary');
  await expect(sections).toHaveCount(7);
  for (const section of await sections.all()) await section.press('Enter');
  await expect(table.dialog.locator('details[open]')).toHaveCount(7);
  const looks = await table.dialog
    .locator('playing-card')
    .evaluateAll((cards) =>
      cards.map(({ look }) => `${look.isNight ? 'night' : 'day'} ${look.back}`),
    );
  expect(new Set(looks)).toEqual(new Set(['night waves']));

  await expectNoViolation(page, 'Help');
});
