// Upgrades for real, from the older build whose `dist` is in the folder that is named, to this one.
// It finds things by the names that docs/architecture.md makes permanent, so it can drive both.
import { chromium, expect as baseExpect } from '@playwright/test';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { staticFiles } from '../src/cli/static-files.ts';
import { launchOptions } from '../tools/chromium.js';
import { rows, stepOf } from './support/data.ts';
import { file, png } from './support/photo-files.ts';
import { serve } from './support/server.ts';
import { Table } from './support/table.ts';
import { WON_GAME } from './support/won-game.ts';

if (!process.argv[2]) throw new Error('Name the `dist` folder of an older build.');
const [OLD, NEW] = [resolve(process.argv[2]), resolve('dist')];
const OPTIONS = { viewport: { width: 390, height: 844 }, locale: 'en-GB', reducedMotion: 'reduce' };
const WIN = `${WON_GAME.link}&moves=${WON_GAME.moves.join('.')}`;
const expect = baseExpect.configure({ timeout: 30_000 });

const button = (page, name) => page.getByRole('button', { name, exact: true }).last();
const stat = (page, name) => page.locator(`[data-stat="${name}"]`).first();

/** The face-up cards of each pile, the moves, and the score as a plain number. */
async function tableOf(page) {
  const piles = {};
  for (const pile of await page.locator('card-pile').all()) {
    const cards = pile.locator('[data-card]');
    piles[await pile.getAttribute('pile')] = await cards.evaluateAll((all) =>
      all.map((card) => card.dataset.card).join(' '),
    );
  }
  const score = (await stat(page, 'score').textContent()).replace('−', '-').replace(/[^\d-]/g, '');
  return { piles, score, moves: (await stat(page, 'moves').textContent()).trim() };
}

/** Leaves a record of each kind, a photo on the table, and both games under way. */
async function playInOld(table) {
  const { page } = table;
  async function begin(link, moves) {
    await page.goto(`${table.url}#${link}`);
    await expect(stat(page, 'moves')).toHaveText('0');
    await expect(stat(page, 'deal')).toHaveText(/\d+/.exec(link)[0]);
    await table.tap(stepOf(link).position, moves);
  }
  async function giveUp() {
    await button(page, 'New game').click();
    await table.choice('New game').click();
    await table.sheetClosed();
  }
  async function win() {
    await begin(WON_GAME.link, WON_GAME.moves);
    await expect(table.dialog).toBeVisible();
    await table.closeSheet();
  }

  await begin('deal=7', ['s']);
  await giveUp();
  await win();
  await table.menu('Statistics', 'Reset statistics', 'Reset');
  await expect(stat(page, 'played')).toHaveText('0');
  await table.closeSheet();
  await win();
  await begin('deal=1&scoring=vegas', ['AS-f']);
  await giveUp();

  await table.action('Menu').click();
  await table.choice('Themes').click();
  await table.dialog.locator('[type=file]').setInputFiles(file('photo', png(64, 48)));
  await expect(table.dialog.getByRole('radio', { name: /^Photo/ })).toBeChecked();
  await table.closeSheet();
  await table.set({ back: 'waves', leftHanded: true, draw: 3, showBank: true });

  await page.goto(`${table.url}#daily`);
  await expect(stat(page, 'deal')).toHaveText(/^20\d{7}$/);
  for (let turn = 0; turn < 2; turn++) await table.pile('stock').click();
  await begin('deal=1&scoring=vegas', ['AS-f', 's', 'AH-f', 's']);
  await button(page, 'Undo').click();
  await expect(stat(page, 'moves')).toHaveText('3');
}

/** All that the player had, as a freshly opened page shows it. It is left as it was found. */
async function lookAround(table) {
  const { page } = table;
  await expect(stat(page, 'moves')).toHaveText('3');
  const ordinary = await tableOf(page);
  await button(page, 'Redo').click();
  await expect(stat(page, 'moves')).toHaveText('4');
  const redone = await tableOf(page);
  await button(page, 'Undo').click();
  const bank = (await stat(page, 'bank').textContent()).replace('−', '-').replace(/[^\d-]/g, '');
  await expect(page.locator('klondike-app table-backdrop')).toHaveAttribute('photo');
  const { back, leftHanded, draw, winnableOnly } = await page
    .locator('klondike-app')
    .evaluate((app) => app.appearance.settings);

  await table.menu('Statistics');
  await expect(stat(page, 'played')).toHaveText(/[1-9]/);
  const totals = [];
  for (const name of ['played', 'won']) {
    totals.push((await table.dialog.locator(`[data-stat="${name}"]`).textContent()).trim());
  }
  await table.closeSheet();

  await page.goto(`${table.url}#daily`);
  await expect(stat(page, 'moves')).toHaveText('2');
  const daily = await tableOf(page);
  await table.menu('Back to your other game');
  await table.sheetClosed();
  await expect(stat(page, 'moves')).toHaveText('3');
  await table.saved();
  const settings = { back, leftHanded, draw, winnableOnly };
  return { ordinary, redone, daily, bank, totals, settings };
}

async function upgrade() {
  let files = staticFiles(join(OLD, 'app'));
  const server = await serve((request, response) => files(request, response));
  const profile = mkdtempSync(join(tmpdir(), 'klondike-'));
  const errors = [];
  /** Starts the browser on the one profile, as a player does on each visit. */
  async function visit(act, offline = false) {
    const options = { ...launchOptions(), ...OPTIONS, offline };
    const context = await chromium.launchPersistentContext(profile, options);
    // tsx wraps named functions in a helper, which the page must have to run those sent to it.
    await context.addInitScript('window.__name = (each) => each');
    context.on('weberror', (event) => errors.push(event.error()));
    try {
      const table = new Table(context.pages()[0], server.url);
      await table.open();
      return await act(table);
    } finally {
      await context.close();
    }
  }
  async function lookAtNew(table) {
    const script = () => table.page.locator('script[src]').getAttribute('src');
    const isNew = async () =>
      readdirSync(join(NEW, 'app/assets')).includes((await script()).slice(9));
    await expect.poll(isNew).toBe(true);
    await table.ready();
    return lookAround(table);
  }

  try {
    await visit(async (table) => {
      await playInOld(table);
      await table.page.waitForFunction(() => navigator.serviceWorker.controller);
      await table.saved();
    });
    const before = await visit(lookAround);
    expect([before.totals, before.bank]).toEqual([['2', '1'], expect.stringMatching(/^-/)]);

    files = staticFiles(join(NEW, 'app'));
    await visit(({ page }) =>
      expect
        .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
        .toBe(true),
    );
    expect(await visit(lookAtNew)).toEqual(before);
    server.close();
    expect(await visit(lookAtNew, true)).toEqual(before);
    expect(errors).toEqual([]);
    console.log(
      'Both games, the records, the reset, the settings and the photo are there, offline too.',
    );
  } finally {
    server.close();
    rmSync(profile, { recursive: true, maxRetries: 5 });
  }
}

const LINKS = [
  'deal=1',
  'deal=999999999&draw=3&scoring=vegas&passes=3&foundations=fixed',
  'deal=1&moves=s.AS-f2.AH-f.s',
  'DEAL=1&amp;moves=as-f.S&from=a-friend',
  'deal=1%2C234&draw=3',
  'daily',
  `${WIN}&time=184`,
];

async function compareLinks() {
  const browser = await chromium.launch(launchOptions());
  const servers = await Promise.all(
    [OLD, NEW].map((dist) => serve(staticFiles(join(dist, 'app')))),
  );
  async function tableAt({ url }, link) {
    const page = await browser.newPage({ ...OPTIONS, serviceWorkers: 'block' });
    await page.goto(`${url}#${link}`);
    if (link.startsWith(WIN)) {
      await expect(page.getByRole('dialog')).toContainText('3:04');
      await button(page, 'Play').click();
    }
    await page.waitForLoadState('networkidle');
    await page.waitForTimeout(1000);
    return tableOf(page).finally(() => page.close());
  }
  try {
    for (const link of LINKS) {
      expect(await tableAt(servers[1], link), link).toEqual(await tableAt(servers[0], link));
    }
    console.log(`${LINKS.length} links open the same table.`);
  } finally {
    for (const server of servers) server.close();
    await browser.close();
  }
}

function compareCommands() {
  function run(dist, args, input) {
    const command = [join(dist, 'cli/klondike.js'), ...args.split(' '), '--json'];
    const { status, stdout } = spawnSync(process.execPath, command, { input, encoding: 'utf8' });
    return {
      status,
      lines: stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    };
  }
  /** These keys may hold better lines or other words now, but must still be there. */
  const FREE = ['solution', 'states', 'ms', 'move', 'reason', 'played', 'error'];
  const lasting = (line, free) =>
    Object.fromEntries(Object.entries(line).filter(([key]) => !free.includes(key)));
  const games = [
    ...LINKS.map((link) => `https://example.org/#${link}`),
    ...rows('positions')
      .slice(0, 60)
      .map(({ game }) => game),
    ...['deal=0', 'deal=1&draw=2', 'deal=1&moves=KS-f', 'nonsense'],
  ].join('\n');
  const dates = Array.from({ length: 400 }, (_, at) =>
    new Date(Date.UTC(2025, 0, 1 + at * 33)).toISOString().slice(0, 10),
  );
  const board = run(OLD, 'show deal=1&moves=s.AS-f.AH-f.s').lines[0].board;
  const COMMANDS = [
    ['show 1-200 --draw 3 --scoring vegas --passes 3 --foundations fixed'],
    ['show -', games],
    ['show --board -', board],
    ['solve 1-40 --draw 3'],
    ['solve -', games],
    ['solve --board -', board],
    ['hint -', games],
    ['hint - --fair', games],
    ['hint 1-3 --follow'],
    ['hint 1-3 --follow --fair'],
    [`daily ${dates.join(' ')} 2026-02-30`],
  ];
  let count = 0;
  for (const [args, input] of COMMANDS) {
    const [was, is] = [OLD, NEW].map((dist) => run(dist, args, input));
    const free = args.includes('--fair') ? [...FREE, 'won'] : FREE;
    const lines = was.lines.map((line) => lasting(line, free));
    expect(is, args).toMatchObject({ status: was.status, lines });
    is.lines.forEach((line, at) =>
      expect(Object.keys(line), args).toEqual(expect.arrayContaining(Object.keys(was.lines[at]))),
    );
    count += lines.length;
  }
  console.log(`${count} lines of JSON from ${COMMANDS.length} commands agree.`);
}

for (const step of [upgrade, compareLinks, compareCommands]) {
  try {
    await step();
  } catch (error) {
    console.error(error);
    process.exitCode = 1;
  }
}
