import { Table } from '../../../test/support/table.ts';
import { percentile } from '../../../test/support/statistics.ts';

export const SLOWDOWN = 4;

/** Runs some work on a phone that has never seen the app. */
export async function onPhone({ browser, url }, work, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 2,
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
    ...options,
  });
  const page = await context.newPage();
  // tsx wraps named functions in this helper, which the page lacks.
  await page.addInitScript('window.__name = (wrapped) => wrapped');
  const session = await context.newCDPSession(page);
  await session.send('Performance.enable');
  async function metrics() {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  }
  /** A slowed page keeps a core busy even at rest, so it is slowed only while it is measured. */
  async function slowed(measure) {
    await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    const result = await measure();
    await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return result;
  }
  try {
    return await work({ context, page, session, metrics, slowed, table: new Table(page, url) });
  } finally {
    await context.close();
  }
}

/** Runs some work with the app on one phone and the floor page, loaded, on another. */
export const besideFloor = (bench, work, options) =>
  onPhone(
    { ...bench, url: bench.floorUrl },
    async (floor) => {
      await floor.page.goto(bench.floorUrl);
      await floor.page.locator('[data-card="51"]').waitFor();
      // The measures of frames give the floor motions of their own, with these.
      await floor.page.evaluate(
        `Object.assign(window, { cards: [...document.querySelectorAll('svg')], taps: 0 }); 0`,
      );
      return onPhone(bench, (app) => work(app, floor), options);
    },
    options,
  );

export async function medianOf(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  return percentile(values, 50);
}

/** A row that compares two times at a percentile. */
export function ratioRow(measure, appTimes, floorTimes, percent, most) {
  const [app, floor] = [appTimes, floorTimes].map((times) => percentile(times, percent));
  return {
    measure: `${measure}, ${percent === 50 ? 'median' : `p${percent}`} of ${appTimes.length}`,
    app: `${app.toFixed(0)} ms`,
    floor: `${floor.toFixed(0)} ms`,
    result: `${(app / floor).toFixed(2)} ×`,
    target: most && `${most} ×`,
  };
}

/** Time for the parts that load after the table, and the next deal, to be done with. */
export const rest = (page) => page.waitForTimeout(2500);

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}
