import { parseCard } from '../../../src/engine/cards.ts';
import { isAllFaceUp } from '../../../src/engine/position.ts';
import { LONGEST_COLUMN } from '../../support/boards.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { percentile, share } from '../statistics.ts';
import { onPhone, rest } from './phone.ts';

/** The browser reports no event quicker than this. */
const QUICKEST_MS = 16;

export const tapToPaint = (app) =>
  onPhone(app, async ({ page, table }) => {
    await table.open(WON_GAME.link);
    await rest(page);
    await page.evaluate((durationThreshold) => {
      window.slow = new Map();
      new PerformanceObserver((list) => {
        for (const { interactionId: id, duration } of list.getEntries()) {
          if (id) window.slow.set(id, Math.max(duration, window.slow.get(id) ?? 0));
        }
      }).observe({ type: 'event', durationThreshold });
    }, QUICKEST_MS);
    let taps = 0;
    await table.tap(WON_GAME.start, WON_GAME.moves, async ({ x, y }) => {
      await page.touchscreen.tap(x, y);
      await page.waitForTimeout(300);
      taps++;
    });
    const slow = await page.evaluate(() => [...window.slow.values()]);
    const all = [...slow, ...Array(taps - slow.length).fill(QUICKEST_MS)];
    return [
      [
        `Tap to the next paint, p95 of ${taps}`,
        `${percentile(all, 95)} ms (median ${percentile(all, 50)})`,
        '50 ms',
      ],
    ];
  });

/** The share of frames that the compositor dropped during some work, as DevTools counts them. A partial frame was drawn without the main thread's changes. */
async function dropped({ browser }, page, work) {
  await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline.frame'] });
  await work();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const frames = (name) => traceEvents.filter((event) => event.name === name);
  const lost = frames('DroppedFrame').filter(({ args }) => !args.hasPartialUpdate).length;
  const partial = frames('DroppedFrame').length - lost;
  const all = lost + frames('DrawFrame').length;
  return `${share(lost, all)} of ${all}; ${share(partial, all)} partial`;
}

export const dragging = (app) =>
  onPhone(app, async ({ page, table, session, metrics }) => {
    await table.open();
    await table.paste(LONGEST_COLUMN);
    await table.pile('stock').click();
    await rest(page);
    const { x, y } = await table.pointOf(parseCard('KS'));
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const moveTo = (step) =>
      touch('touchMove', {
        x: x - 160 + 140 * Math.cos(step / 20),
        y: y + 60 * Math.sin(step / 20),
      });
    await touch('touchStart', { x, y });
    await moveTo(0);
    await page.waitForTimeout(300);
    const before = await metrics();
    const frames = await dropped(app, page, async () => {
      for (let step = 1; step <= 200; step++) await moveTo(step);
    });
    const after = await metrics();
    const seconds = Math.round(after.Timestamp - before.Timestamp);
    return [
      ['Frames dropped, dragging 13 cards', frames, 'under 1%'],
      [
        'Layouts during that drag',
        `${after.LayoutCount - before.LayoutCount} in ${seconds} s`,
        '0',
      ],
    ];
  });

export const dealing = (app) =>
  onPhone(app, async ({ page, table }) => {
    await table.open();
    await table.set({ winnableOnly: false });
    await rest(page);
    const { x, y } = await table.action('New game').boundingBox();
    const frames = await dropped(app, page, async () => {
      for (let deal = 0; deal < 10; deal++) {
        await page.touchscreen.tap(x + 20, y + 20);
        await page.waitForTimeout(1300);
      }
    });
    return [['Frames dropped, dealing', frames, 'under 1%']];
  });

export const finishing = (app) =>
  onPhone(app, async ({ page, table }) => {
    const { link, moves, steps } = WON_GAME;
    const count = steps.findIndex(({ position }) => isAllFaceUp(position));
    await table.open(`${link}&moves=${moves.slice(0, count).join('.')}`);
    await rest(page);
    const { x, y } = await page.getByRole('button', { name: 'Finish it' }).boundingBox();
    const frames = await dropped(app, page, async () => {
      await page.touchscreen.tap(x + 20, y + 20);
      await page.waitForFunction(() => document.querySelector('canvas'), null, { polling: 100 });
    });
    return [['Frames dropped, finishing', frames, 'under 1%']];
  });

export const idling = (app) =>
  onPhone(app, async ({ page, table }) => {
    await page.addInitScript(() => {
      window.calls = { requestAnimationFrame: 0, setTimeout: 0, setInterval: 0 };
      for (const name of Object.keys(window.calls)) {
        const real = window[name];
        window[name] = (callback, ...rest) =>
          real(() => (window.calls[name]++, callback(performance.now())), ...rest);
      }
    });
    await table.open('deal=1');
    await table.pile('stock').click();
    await page.waitForTimeout(8000);
    const count = () => page.evaluate(() => ({ ...window.calls }));
    const before = await count();
    await page.waitForTimeout(10_000);
    const after = await count();
    const [frames, timeouts, intervals] = Object.keys(after).map(
      (name) => after[name] - before[name],
    );
    return [
      [
        'Idle for 10 s',
        `${frames} frames, ${timeouts + intervals} timers`,
        '0 frames, the clock’s 10',
      ],
    ];
  });
