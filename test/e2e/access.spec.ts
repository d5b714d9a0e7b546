import { cardCode } from '../../src/engine/cards.ts';
import { isColumn, pileOf } from '../../src/engine/position.ts';
import { expectNoViolation } from '../support/axe.ts';
import { stepOf } from '../support/data.ts';
import { SHEETS } from '../support/scenes.ts';
import { effectsOf } from '../support/table.ts';
import { WON_GAME } from '../support/won-game.ts';
import { expect, test } from './fixtures.ts';

const RANKS = { A: 'ace', T: '10', J: 'jack', Q: 'queen', K: 'king' };
const SUITS = { C: 'clubs', D: 'diamonds', H: 'hearts', S: 'spades' };
const nameOf = (card) =>
  cardCode(card).replace(/(.)(.)/, (_, rank, suit) => `${RANKS[rank] ?? rank} of ${SUITS[suit]}`);

const focused = (page) =>
  page.evaluate(() => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element === document.body
      ? 'nothing'
      : (element.ariaLabel ?? element.textContent.trim());
  });

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a game is won by keys alone', async ({ page, table }) => {
  const { link, start, moves } = WON_GAME;
  await table.open(link);
  await press(page, 'Tab');
  for (const { kind, card, from, to, before } of effectsOf(start, moves)) {
    if (kind !== 'card') {
      await press(page, 's');
      continue;
    }
    const depth = pileOf(before, from).up.toReversed().indexOf(card);
    await press(page, from === 'waste' ? 'w' : from.at(-1), ...Array(depth).fill('ArrowUp'));
    await press(page, ...(isColumn(to) ? ['Enter', to.at(-1), 'Space'] : ['f']));
  }
  await expect(table.dialog.getByRole('heading', { name: 'You won!' })).toBeFocused();
  await press(page, 'Escape');
  await expect.poll(() => focused(page)).not.toBe('nothing');
});

test('a game is won with only roles, names and bare clicks', async ({ page, table }) => {
  const { link, start, moves } = WON_GAME;
  await table.open(link);
  const click = (within, name) =>
    within.getByRole('button', { name }).last().dispatchEvent('click');
  for (const { kind, card, to } of effectsOf(start, moves)) {
    await click(page, kind === 'card' ? nameOf(card) : /^Stock/);
    if (kind === 'card')
      await click(page.getByRole('group', { name: new RegExp(`^${to.replace('-', ' ')}`, 'i') }));
  }
  await expect(page.getByRole('dialog', { name: 'You won!' })).toBeVisible();
});

test('the table is one tab stop, and focus survives a move, an Undo, a notice and a dialog', async ({
  page,
  table,
}) => {
  await table.open('deal=1');
  async function reaches(name, ...keys) {
    await press(page, ...keys);
    // The piles' buttons follow a move by a frame.
    await expect.poll(() => focused(page)).toBe(name);
  }
  await reaches('Stock, 24 face down', 'Tab');
  await reaches('Menu', 'Tab');
  await reaches('Stock, 23 face down', 's', 'Shift+Tab');
  await reaches('4 of clubs', '2', 'f');
  await reaches('ace of spades', 'u');
  await reaches('4 of clubs', 'Control+y');
  await press(page, '?');
  await expect(table.dialog).toContainText('Turn the stock');
  await reaches('4 of clubs', 'Escape');
  await press(page, 'h');
  await expect(table.notice).toBeVisible();
  await reaches('Dismiss', 'Tab');
  await reaches('4 of clubs', 'Enter');
});

test('the tree and the announcements of a short game give no hidden card away', async ({
  page,
  table,
}) => {
  await table.open('deal=1');
  await press(page, 'Tab');
  const log = [];
  const told = async (...keys) => {
    await press(page, ...keys);
    // Speech follows the paint, and a notice the paint after that.
    for (let paints = 0; paints < 2; paints++)
      await page.evaluate(
        () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
      );
    log.push(`${keys.join(' ')}: ${(await table.spoken.locator('p').allTextContents()).join(' ')}`);
  };
  const script = [
    ['2', 'Enter'],
    ['Enter'],
    ['s'],
    ['w', 'Enter'],
    ['5', 'Enter'],
    ['3', 'f'],
    ['4', 'Enter', 'Enter'],
    ['u'],
    ['c'],
    ['a'],
    ['m'],
    ['b'],
  ];
  for (const keys of script) await told(...keys);
  await table.set({ verbosity: 'brief' });
  for (const keys of [['w', 'Enter'], ['Escape'], ['s']]) await told(...keys);
  const tree = await page.locator('klondike-app main').ariaSnapshot();
  expect(`${log.join('\n')}\n`).toMatchSnapshot('announcements.txt');
  expect(`${tree}\n`).toMatchSnapshot('tree.yml');

  const { stock, columns } = stepOf('deal=1&moves=AS-f.s.s').position;
  const hidden = [...stock, ...columns.flatMap(({ down }) => down)].map(nameOf);
  expect(hidden.filter((name) => `${log}${tree}`.includes(name))).toEqual([]);
});

test('a hint is announced with its move', async ({ table }) => {
  await table.open('deal=1');
  await table.action('Hint').click();
  await expect(table.spoken).toContainText(/Ace of \w+ to Foundation 1\./);
});

test('axe finds no violation on the table, a notice, the playback or the win', async ({
  page,
  table,
}) => {
  const { link, start, moves } = WON_GAME;
  await table.open(link);
  const position = await table.rush(start, moves.slice(0, 30));
  await table.action('Hint').click();
  await expect(table.notice).toBeVisible();
  await expectNoViolation(page, 'a hint');
  await table.menu('Review');
  await page.getByRole('button', { name: 'Graph' }).click();
  await expect(page.getByRole('slider')).toBeFocused();
  await expectNoViolation(page, 'the playback');
  await press(page, 'Escape');
  await table.rush(position, moves.slice(30));
  await expect(table.dialog).toContainText('First win');
  await expectNoViolation(page, 'the win');
});

test('axe finds no violation in any panel or question', async ({ page, table }) => {
  await table.open('deal=1');
  await table.pile('stock').click();
  for (const [name, open] of Object.entries(SHEETS)) {
    await open(table);
    await expectNoViolation(page, name);
    await table.closeSheet();
  }
});
