import { expectNoViolation } from '../support/axe.ts';
import { expect, test } from './fixtures.ts';

const unfold = (table, name) => table.dialog.locator('summary', { hasText: name }).click();

test('Help gives the points, and leads to the keys and to Settings', async ({ table }) => {
  await table.open('deal=1');
  await table.menu('Help');
  await unfold(table, 'Scoring');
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

  await unfold(table, 'Controls');
  await table.choice('Keyboard').click();
  await expect(table.dialog.getByRole('heading', { name: 'Keyboard' })).toBeFocused();
  await table.choice('Back').click();
  await unfold(table, 'Settings');
  await table.choice('Settings').click();
  await expect(table.dialog.getByRole('switch', { name: 'Auto-play' })).toBeAttached();
});

test('unfolded by keys, Help shows the player’s own cards and passes axe', async ({
  page,
  table,
}) => {
  await table.open('deal=1');
  await table.set({ face: 'night', back: 'waves' });
  await table.menu('Help');
  const sections = table.dialog.locator('summary');
  await expect(sections).toHaveCount(6);
  for (const section of await sections.all()) await section.press('Enter');
  await expect(table.dialog.locator('details[open]')).toHaveCount(6);
  const looks = await table.dialog
    .locator('playing-card')
    .evaluateAll((cards) => cards.map(({ look }) => `${look.face} ${look.back}`));
  expect(new Set(looks)).toEqual(new Set(['night waves']));

  await expectNoViolation(page, 'Help');
});
