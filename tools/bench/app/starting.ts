import { staticFiles } from '../../../src/cli/static-files.ts';
import { serve } from '../../../test/support/server.ts';
import { WON_GAME } from '../../../test/support/won-game.ts';
import { besideFloor, onPhone, ratioRow } from './phone.ts';

/** Runs in either page. A new observer is told last in a frame, just before that is painted. */
function watchForCards() {
  const hasCards = () =>
    document.querySelector('klondike-app')?.table?.scene ??
    document.querySelector('[data-card="51"]');
  window.cardsAt ??= new Promise((resolve) => {
    const note = () => resolve(performance.now());
    const observer = new ResizeObserver(() => {
      observer.disconnect();
      if (hasCards()) scheduler.postTask(note, { priority: 'user-blocking' });
      else requestAnimationFrame(observe);
    });
    const observe = () => observer.observe(document.documentElement);
    requestAnimationFrame(observe);
  });
}

/** Loads the page, and gives the milliseconds from navigation to the end of the frame that has its cards. */
export async function timeToCards({ page, table, slowed }) {
  await page.addInitScript(watchForCards);
  const ms = await slowed(async () => {
    if (page.url().startsWith(table.url)) await page.reload({ waitUntil: 'commit' });
    else await page.goto(table.url, { waitUntil: 'commit' });
    return page.evaluate(() => window.cardsAt);
  });
  // What loads after the cards must not fall on the next measure.
  await page.waitForTimeout(1000);
  return ms;
}

async function inTurns(count, ...measures) {
  const times = measures.map(() => []);
  while (times[0].length < count) {
    for (const [index, measure] of measures.entries()) times[index].push(await measure());
  }
  return times;
}

/** As a player has it: from the service worker, with a game of 40 moves saved. So is the floor served. */
export function reloading(bench) {
  async function work(app, floor) {
    const { link, start, moves, steps } = WON_GAME;
    await app.table.open(link);
    await app.table.rush(start, moves.slice(0, 40));
    await floor.page.evaluate(() => navigator.serviceWorker.register('sw.js'));
    for (const { page } of [app, floor])
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    const rows = [];
    for (const [language, name] of Object.entries({ en: 'English', de: 'German' })) {
      await app.table.set({ language });
      await app.table.saved();
      const times = await inTurns(
        Number(process.env.RELOADS ?? 15),
        () => timeToCards(app),
        () => timeToCards(floor),
      );
      await app.table.shows(steps[40].position);
      rows.push(ratioRow(`Reload to the saved game’s cards, in ${name}`, ...times, 50, 1.75));
    }
    return rows;
  }
  return besideFloor(bench, work, { serviceWorkers: 'allow' });
}

/** Beside another build, if `OTHER_BUILD` names the folder of one, and otherwise beside the floor. */
export async function firstVisit(bench) {
  const visit = (url) => () =>
    onPhone({ ...bench, url }, async (phone) => {
      await phone.session.send('Network.enable');
      await phone.session.send('Network.emulateNetworkConditions', {
        offline: false,
        latency: 150,
        downloadThroughput: 1_600_000 / 8,
        uploadThroughput: 750_000 / 8,
      });
      return timeToCards(phone);
    });
  const folder = process.env.OTHER_BUILD;
  const other = folder && (await serve(staticFiles(folder)));
  const times = await inTurns(7, visit(bench.url), visit(other?.url ?? bench.floorUrl));
  other?.close();
  return [ratioRow('First visit on slow 4G', ...times, 50, other && 1.15)];
}
