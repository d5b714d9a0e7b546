import { loadavg } from 'node:os';
import { chromium } from 'playwright';
import { launchOptions } from '../../../src/scripts/chromium.js';
import { followHints } from '../../../src/solver/advice/follow.ts';
import { solve } from '../../../src/solver/solve.ts';
import { rows } from '../../support/data.ts';
import { serve } from '../../support/server.ts';
import { slowWorkers } from '../../support/solver-workers.ts';
import { Table } from '../../support/table.ts';
import { dealt } from '../../unit/advice/games.ts';
import { SLOWDOWN } from '../app/phone.ts';
import { figure, printTable } from '../statistics.ts';
import { timeRows } from './figures.ts';

/** A player looks at the table before pressing anything, by when the cards have landed. */
const settled = (page) =>
  page.waitForFunction(() =>
    [...document.querySelector('klondike-app').table.shadowRoot.querySelectorAll('card-pile')]
      .flatMap((pile) => pile.shadowRoot.getAnimations())
      .every(({ playState }) => playState !== 'running'),
  );

/** Tells when a worker begins on a verdict, and when the page ends it. */
const WATCH_WORKERS = `window.Worker = class extends Worker {
  postMessage(request) {
    if (request.kind === 'verdict') {
      this.addEventListener('message', () => window.onsearch(this), { once: true });
    }
    super.postMessage(request);
  }
  terminate() {
    super.terminate();
    this.onended?.();
  }
}`;

/** From a press to the end of the first frame that shows its result. */
const TIME_PRESS = `window.timePress = async (button, isShown) => {
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (!isShown());
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}`;

async function timeHint(table) {
  await settled(table.page);
  return table
    .action('Hint')
    .evaluate((button) =>
      window.timePress(button, () => document.querySelector('klondike-app').view.notice),
    );
}

async function hintsThroughGames(table, deals) {
  const times = [];
  for (const [index, number] of deals.entries()) {
    const start = dealt(number, { draw: index % 2 === 0 ? 1 : 3 });
    const { moves } = followHints(start, false);
    for (let count = 0; count < Math.min(moves.length, 80); count += 10) {
      const { draw } = start.position.rules;
      await show(table, `deal=${number}&draw=${draw}&moves=${moves.slice(0, count).join('.')}`);
      times.push(await timeHint(table));
    }
  }
  return times;
}

/** Opens a link in the running app, and clears away its notice. */
async function show(table, link) {
  await table.page.evaluate((text) => {
    const app = document.querySelector('klondike-app');
    window.before = app.view.table.position;
    document.body.dispatchEvent(new CustomEvent('open-game', { detail: { text } }));
  }, link);
  await table.page.waitForFunction(
    () => document.querySelector('klondike-app').view.table.position !== window.before,
  );
  await settled(table.page);
  while (await table.notice.isVisible()) await table.notice.getByLabel('Dismiss').click();
}

async function hintsAfterStraying(table, count) {
  const times = [];
  for (const { game } of rows('positions').slice(0, count)) {
    await show(table, game);
    times.push(await timeHint(table));
  }
  return times;
}

async function newGames(table, count) {
  const times = [];
  while (times.length < count) {
    await settled(table.page);
    const ms = await table.action('New game').evaluate((button) => {
      const app = document.querySelector('klondike-app');
      const before = app.view.figures.start;
      return window.timePress(button, () => app.view.figures.start !== before);
    });
    times.push(ms);
  }
  return times;
}

/** From an Undo, ever later in a long search, to the page ending that search's worker. */
async function cancellations(table, count) {
  const rules = { draw: 1, passes: 1 };
  let number = 1;
  while (solve(dealt(number, rules).position, { maxStates: 300_000 }).verdict !== 'unknown')
    number++;
  const times = [];
  while (times.length < count) {
    await show(table, `deal=${number}&passes=1&moves=s`);
    const ms = await table.action('Undo').evaluate(async (button, wait) => {
      const started = new Promise((resolve) => (window.onsearch = resolve));
      document.body.dispatchEvent(
        new CustomEvent('game-action', { detail: { action: 'verdict' } }),
      );
      const worker = await started;
      await new Promise((resolve) => setTimeout(resolve, wait));
      const start = performance.now();
      const end = await new Promise((resolve) => {
        worker.onended = () => resolve(performance.now());
        button.click();
      });
      return end - start;
    }, 25 * times.length);
    times.push(ms);
  }
  return times;
}

export async function timeOnPage(deals) {
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  const viewport = { width: 390, height: 844 };
  const context = await browser.newContext({ viewport, serviceWorkers: 'block' });
  await context.addInitScript(`${WATCH_WORKERS};${TIME_PRESS}`);
  await slowWorkers(context, SLOWDOWN);
  const table = new Table(await context.newPage(), server.url);
  await table.open();
  const session = await context.newCDPSession(table.page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });

  const part = (divisor) => Math.ceil(deals.length / divisor);
  const times = {
    'New game': await newGames(table, part(5)),
    'Hint, following hints': await hintsThroughGames(table, deals.slice(0, part(20))),
    'Hint, after straying': await hintsAfterStraying(table, part(2)),
    'Cancelling a search': await cancellations(table, part(10)),
  };
  const load = figure(loadavg()[1], 1);
  printTable(`In Chromium, slowed ${SLOWDOWN} times, at a load of ${load}`, timeRows(times));
  await browser.close();
  server.close();
}
