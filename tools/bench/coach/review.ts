import { loadavg } from 'node:os';
import { chromium } from 'playwright';
import { createGame } from '../../../src/engine/game.ts';
import { isWon } from '../../../src/engine/position.ts';
import { movesTo } from '../../../src/engine/record.ts';
import { launchOptions } from '../../chromium.js';
import { review } from '../../../src/solver/advice/review.ts';
import { courseOf } from '../../../src/solver/coach/course.ts';
import { momentsOf } from '../../../src/solver/coach/moments.ts';
import { playAsCasual } from '../../../test/support/casual.ts';
import { makeSavedGame } from '../../../src/storage/save-writer.ts';
import { openWith } from '../../../test/support/records.ts';
import { serve } from '../../../test/support/server.ts';
import { slowWorkers } from '../../../test/support/solver-workers.ts';
import { dealt } from '../../../test/unit/advice/games.ts';
import { timeRows, timing } from '../hints/figures.ts';
import { onPhone, rest, SLOWDOWN } from '../app/phone.ts';
import { figure, printTable } from '../../../test/support/statistics.ts';
import { RULES } from './accuracy.ts';

/** The casual player's games, won and lost, under each set of rules in turn. */
function casualGames(deals) {
  const sets = Object.values(RULES);
  return deals.map((start, index) => {
    const end = playAsCasual(dealt(start, sets[index % sets.length]), start);
    return { end, record: { start, rules: end.position.rules, moves: movesTo(end) } };
  });
}

export function timeReviews(deals) {
  const times = { Graph: [], 'Losing move': [], Moments: [] };
  const counts = {};
  for (const { end, record } of casualGames(deals)) {
    const course = timing(times.Graph, () => courseOf(end));
    const plan = isWon(end.position) ? record.moves : undefined;
    const found = timing(times['Losing move'], () => review(end, plan));
    const loss = found.kind === 'losing-move' ? found : undefined;
    for (const { kind, fault } of timing(times.Moments, () => momentsOf(end, course, loss))) {
      const name = kind === 'mistake' ? `mistake, ${fault?.kind ?? 'no reason'}` : kind;
      counts[name] = (counts[name] ?? 0) + 1;
    }
  }
  times.All = times.Graph.map((_, index) =>
    Object.values(times).reduce((ms, part) => ms + part[index], 0),
  );
  printTable('Review, in CPU time', timeRows(times));
  console.log('\nMoments:', counts);
}

/** Runs in the page: from an action to the end of the first frame that shows each stage. */
async function timeStages(game) {
  const app = document.querySelector('klondike-app');
  const start = performance.now();
  const shown = async (isShown) => {
    do await new Promise(requestAnimationFrame);
    while (!isShown(app.view));
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    return performance.now() - start;
  };
  const [name, detail] = game ? ['review-game', { game }] : ['game-action', { action: 'review' }];
  document.body.dispatchEvent(new CustomEvent(name, { detail }));
  return Promise.all([
    shown(({ playback }) => playback),
    shown(({ playback }) => playback?.analysis.course),
    shown(({ playback }) => playback?.analysis.moments),
  ]);
}

/** Each is the first Review after a reload, so no worker is warm and nothing has been proved. */
export async function timeReviewsOnPage(deals) {
  const server = await serve();
  const browser = await chromium.launch(launchOptions());
  const stages = await onPhone(
    { browser, url: server.url },
    async ({ context, page, table, slowed }) => {
      await slowWorkers(context, SLOWDOWN);
      const all = [];
      for (const { record, end } of casualGames(deals)) {
        const game = { ...createGame('reviewed', record.start, end), kind: { name: 'ordinary' } };
        // The same game is reviewed from History over a fresh deal, and then on the table.
        for (const [onTable, reviewed] of [[createGame('fresh', 1, dealt(1)), game], [game]]) {
          await openWith(table, { ordinary: makeSavedGame(onTable) });
          await rest(page);
          const times = await slowed(() => page.evaluate(timeStages, reviewed));
          all.push({ from: reviewed ? 'From History' : 'On the table', times });
        }
      }
      return all;
    },
  );
  const times = {};
  for (const { from, times: ms } of stages) {
    for (const [index, name] of ['first screen', 'graph', 'whole'].entries())
      (times[`${from}: ${name}`] ??= []).push(ms[index]);
  }
  printTable(
    `Review in Chromium, slowed ${SLOWDOWN} times, at a load of ${figure(loadavg()[0], 1)}`,
    timeRows(times),
  );
  await browser.close();
  server.close();
}
