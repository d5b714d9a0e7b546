import { Table } from '../../support/table.ts';
import { percentile } from '../statistics.ts';

export const SLOWDOWN = 4;

/** A page at a phone's size, with its CPU slowed. */
export async function openPage(context, url) {
  const page = await context.newPage();
  // tsx wraps named functions in this helper, which the page lacks.
  await page.addInitScript('window.__name = (wrapped) => wrapped');
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  await session.send('Performance.enable');
  const metrics = async () =>
    Object.fromEntries(
      (await session.send('Performance.getMetrics')).metrics.map(({ name, value }) => [
        name,
        value,
      ]),
    );
  return { context, page, session, metrics, table: new Table(page, url) };
}

/** Runs some work on a phone that has never seen the app. */
export async function onPhone({ browser, url }, work, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    serviceWorkers: 'block',
    ...options,
  });
  try {
    return await work(await openPage(context, url));
  } finally {
    await context.close();
  }
}

export async function medianOf(count, measure) {
  const values = [];
  while (values.length < count) values.push(await measure());
  return percentile(values, 50);
}

/** Time for the parts that load after the table, and the next deal, to be done with. */
export const rest = (page) => page.waitForTimeout(2500);
