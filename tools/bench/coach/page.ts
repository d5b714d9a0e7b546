import { loadavg } from 'node:os';
import { chromium } from 'playwright';
import { createGame } from '../../../src/engine/game.ts';
import { makeSavedGame } from '../../../src/storage/game-format.ts';
import { openWith } from '../../../test/support/records.ts';
import { serve } from '../../../test/support/server.ts';
import { slowWorkers } from '../../../test/support/solver-workers.ts';
import { figure, printTable } from '../../../test/support/statistics.ts';
import { dealt } from '../../../test/unit/advice/games.ts';
import { launchOptions } from '../../chromium.js';
import { onPhone, rest, SLOWDOWN } from '../app/phone.ts';
import { timeRows } from '../hints/figures.ts';
import { PLAYERS, rulesInTurn } from './games.ts';

/** Runs in the page: from the action to the end of the first frame that shows each stage. */
function timeStages() {
  const app = document.querySelector('klondike-app');
  const start = performance.now();
  const shown = async (isShown) => {
    for (
      let page;
      !page || !isShown(page);
      page = app.shadowRoot.querySelector('coach-panel')?.page
    )
      await new Promise(requestAnimationFrame);
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    return performance.now() - start;
  };
  const detail = app.actions.find((action) => action.label() === 'Review');
  document.body.dispatchEvent(new CustomEvent('game-action', { detail }));
  return Promise.all([
    shown(() => true),
    shown(({ text }) => !text.endsWith('…')),
    shown(({ main }) => main.run),
  ]);
}

/** Each is the first Review after a reload, so nothing has been judged or proved. */
export async function timeReviewsOnPage(deals) {
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  const times = { Panel: [], 'First sentence': [], 'Whole Review': [] };
  await onPhone({ browser, url: server.url }, async ({ context, page, table, slowed }) => {
    await slowWorkers(context, SLOWDOWN);
    for (const deal of deals) {
      const end = Object.values(PLAYERS)[(deal >> 1) % 2](dealt(deal, rulesInTurn(deal)), deal);
      await openWith(table, { ordinary: makeSavedGame(createGame('reviewed', deal, end)) });
      await rest(page);
      const stages = await slowed(() => page.evaluate(timeStages));
      Object.values(times).forEach((list, at) => list.push(stages[at]));
    }
  });
  printTable(
    `Review in Chromium, slowed ${SLOWDOWN} times, at a load of ${figure(loadavg()[0], 1)}`,
    timeRows(times),
  );
  await browser.close();
  server.close();
}
