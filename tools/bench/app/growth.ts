import { stepOf } from '../../../test/support/data.ts';
import { WON_GAME } from '../../../test/support/won-game.ts';
import { percentile } from '../../../test/support/statistics.ts';
import { medianOf, onPhone, rest } from './phone.ts';
import { timeToCards } from './starting.ts';

/** Milliseconds of script for a move or an Undo, with its save and the solver's question. */
async function costOf({ page, metrics }, key) {
  const costs = [];
  while (costs.length < 40) {
    const before = await metrics();
    await page.keyboard.press(key);
    await page.waitForTimeout(100);
    costs.push(((await metrics()).ScriptDuration - before.ScriptDuration) * 1000);
  }
  return percentile(costs, 50);
}

export async function longGames(app) {
  const figures = [];
  for (const length of [500, 5000]) {
    await onPhone(app, async (phone) => {
      await phone.table.open(`deal=1&moves=s${'.s'.repeat(length - 1)}`);
      await rest(phone.page);
      const move = await costOf(phone, 's');
      const undo = await costOf(phone, 'u');
      figures.push([move, undo, await medianOf(5, () => timeToCards(phone))]);
    });
  }
  const both = (index, digits) =>
    `${figures.map((each) => each[index].toFixed(digits)).join(' and ')} ms`;
  return [
    { measure: 'A move, at 500 and 5,000 moves', app: both(0, 1), target: 'the same' },
    { measure: 'An Undo, at 500 and 5,000 moves', app: both(1, 1), target: 'the same' },
    { measure: 'Restoring, at 500 and 5,000 moves', app: both(2, 0), target: 'at most 10 times' },
  ];
}

/** Every tenth game is won. The others are given up after a few moves. */
export const manyGames = (app) =>
  onPhone(
    app,
    async ({ page, table, session, metrics }) => {
      await table.open();
      const samples = [];
      for (let game = 1; game <= 200; game++) {
        if (game % 10 === 0) {
          await table.paste(WON_GAME.link);
          await table.shows(WON_GAME.start);
          await table.rush(WON_GAME.start, WON_GAME.moves);
        } else {
          await table.rush(stepOf(`deal=${await table.stat('deal').textContent()}`).position, [
            's',
            's',
            's',
          ]);
          await table.action('New game').click();
        }
        await table.choice('New game').click();
        await table.sheetClosed();
        if (![20, 110, 200].includes(game)) continue;
        await table.paste('1');
        await rest(page);
        for (let round = 0; round < 3; round++) await session.send('HeapProfiler.collectGarbage');
        samples.push(await metrics());
      }
      const row = (name, show) => ({
        measure: `${name} after 20, 110 and 200 games`,
        app: samples.map(show).join(', '),
        target: 'flat',
      });
      return [
        row('Heap', ({ JSHeapUsedSize }) => `${(JSHeapUsedSize / 1e6).toFixed(1)} MB`),
        row('Nodes', ({ Nodes }) => Nodes),
        row('Listeners', ({ JSEventListeners }) => JSEventListeners),
      ];
    },
    { serviceWorkers: 'allow' },
  );
