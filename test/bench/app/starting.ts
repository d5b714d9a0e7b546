import { WON_GAME } from '../../support/won-game.ts';
import { medianOf, onPhone, openPage, rest } from './phone.ts';

/** Loads the app, and gives the milliseconds from navigation to the end of the frame that has its cards. */
export async function timeToCards({ page, table }) {
  await page.addInitScript(() => {
    window.cardsAt = new Promise((resolve) => {
      const watch = () => {
        const hasCards = document.querySelector('klondike-app')?.table?.scene;
        requestAnimationFrame(
          hasCards ? () => setTimeout(() => resolve(performance.now())) : watch,
        );
      };
      watch();
    });
  });
  await page.goto(table.url, { waitUntil: 'commit' });
  return page.evaluate(() => window.cardsAt);
}

export async function firstVisit(app) {
  const visit = async (phone) => {
    await phone.session.send('Network.enable');
    const throughput = { downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
    await phone.session.send('Network.emulateNetworkConditions', {
      offline: false,
      latency: 150,
      ...throughput,
    });
    return timeToCards(phone);
  };
  return [
    [
      'First visit to playable',
      `${Math.round(await medianOf(7, () => onPhone(app, visit)))} ms`,
      '1,000 ms',
    ],
  ];
}

export function offlineStart(app) {
  const work = async ({ context, page, table }) => {
    await table.open(WON_GAME.link);
    await table.rush(WON_GAME.start, WON_GAME.moves.slice(0, 40));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await table.saved();
    await page.close();
    await context.setOffline(true);
    const ms = await medianOf(7, async () => {
      const phone = await openPage(context, app.url);
      await phone.page.waitForTimeout(500);
      const time = await timeToCards(phone);
      await phone.table.shows(WON_GAME.steps[40].position);
      await rest(phone.page);
      await phone.page.close();
      return time;
    });
    return [['Offline, start to the restored game', `${Math.round(ms)} ms`, '300 ms']];
  };
  return onPhone(app, work, { serviceWorkers: 'allow' });
}
