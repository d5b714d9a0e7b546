// Start-up, recording a win and opening Statistics, with a short and a long log. Needs the build.
// A number says how many visits to make.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { launchOptions } from '../chromium.js';
import {
  ALMOST_WON,
  openBlank,
  pastResults,
  playLastMove,
  stored,
  storedResults,
} from '../../test/support/records.ts';
import { serve } from '../../test/support/server.ts';
import { Table } from '../../test/support/table.ts';
import { figure, percentile, printTable } from '../../test/support/statistics.ts';

const SIZES = [3000, 30_000];
const RUNS = Number(process.argv[2] ?? 9);
const MEASURES = {
  startMs: 'Start-up, ms',
  startRead: 'Results read to start',
  winMs: 'Recording a win, ms',
  winRead: 'Results read to record it',
  statisticsMs: 'Opening Statistics, ms',
  statisticsCpu: 'Of that, CPU ms',
  historyMs: 'Then opening History, ms',
  historyRead: 'Results read for both',
};

/** Runs in the page: times the work on the log, and counts the results that it reads. */
function instrument() {
  const probe = (window.probe = { read: 0 });
  const { getAll } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.getAll = function (...range) {
    const request = getAll.apply(this, range);
    request.addEventListener('success', () => (probe.read += request.result.length));
    return request;
  };
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...how) {
    const [start, opened] = [performance.now(), transaction.apply(this, how)];
    opened.addEventListener('complete', () => {
      if (opened.hasAdded) probe.winMs = performance.now() - start;
    });
    return opened;
  };
  const { add } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.add = function (value, key) {
    this.transaction.hasAdded ||= value.kind === 'win';
    return add.call(this, value, key);
  };
  /** The time at which the first frame with this element has been drawn. */
  probe.drawn = async (name) => {
    const isIn = (root) =>
      [...root.querySelectorAll('*')].some(
        (element) => element.matches(name) || (element.shadowRoot && isIn(element.shadowRoot)),
      );
    do await new Promise(requestAnimationFrame);
    while (!isIn(document));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now();
  };
  if (!location.pathname.endsWith('blank')) probe.started = probe.drawn('card-pile');
}

/** Runs in the page. */
async function openStatistics() {
  const start = performance.now();
  const { actions } = document.querySelector('klondike-app');
  const detail = actions.find(({ label }) => label() === 'Statistics');
  document.body.dispatchEvent(new CustomEvent('game-action', { detail }));
  return (await window.probe.drawn('[data-stat="played"]')) - start;
}

/** Runs in the page. */
async function openHistory(tab) {
  const start = performance.now();
  tab.click();
  return (await window.probe.drawn('result-list')) - start;
}

async function visit(table, run) {
  const { page } = table;
  const takeRead = () => page.evaluate(() => [window.probe.read, (window.probe.read = 0)][0]);
  await openBlank(table);
  await stored(page, 'klondike', [['ordinary', { ...ALMOST_WON.saved, id: `run-${run}` }]]);
  await table.open();
  // The first visit migrates the log and builds the summary, as play would have done bit by bit.
  if (run === 'first') {
    await table.menu('Statistics');
    await table.dialog.locator('[data-stat="played"]').waitFor({ timeout: 120_000 });
    await table.closeSheet();
  }
  const startMs = await page.evaluate(() => window.probe.started);
  const startRead = await takeRead();
  await playLastMove(table);
  await page.waitForFunction(() => window.probe.winMs);
  const winMs = await page.evaluate(() => window.probe.winMs);
  const winRead = await takeRead();
  await table.dialog.waitFor();
  await table.closeSheet();
  const before = await processorMs();
  const statisticsMs = await page.evaluate(openStatistics);
  const statisticsCpu = (await processorMs()) - before;
  const historyMs = await table.dialog.getByRole('tab', { name: 'History' }).evaluate(openHistory);
  const historyRead = await takeRead();
  return {
    startMs,
    startRead,
    winMs,
    winRead,
    statisticsMs,
    statisticsCpu,
    historyMs,
    historyRead,
  };
}

// A profile on disk, as a player has. Each size has its own port, and so its own storage.
const profile = mkdtempSync(join(tmpdir(), 'klondike-bench-'));
const context = await chromium.launchPersistentContext(profile, {
  ...launchOptions(),
  viewport: { width: 390, height: 844 },
  reducedMotion: 'reduce',
  serviceWorkers: 'block',
});
const session = await context.newCDPSession(context.pages()[0]);
await session.send('Performance.enable', { timeDomain: 'threadTicks' });

/** The time that the page's thread has run, which other work on the machine hardly changes. */
async function processorMs() {
  const { metrics } = await session.send('Performance.getMetrics');
  return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
}

const servers = await Promise.all(SIZES.map(() => serve()));
try {
  // tsx wraps named functions in a helper that the page lacks.
  await context.addInitScript('globalThis.__name = (named) => named');
  await context.addInitScript(instrument);
  const tables = servers.map(({ url }) => new Table(context.pages()[0], url));
  for (const [index, table] of tables.entries()) {
    await openBlank(table);
    await storedResults(table.page, pastResults(SIZES[index], '2025-12-31'));
    await visit(table, 'first');
  }
  const visits = SIZES.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, table] of tables.entries()) visits[index].push(await visit(table, run));
  }
  const row = ([name, label]) => {
    const [small, large] = visits.map((each) =>
      percentile(
        each.map((visit) => visit[name]),
        50,
      ),
    );
    const ratio = small > 0 ? `${(large / small).toFixed(2)} ×` : '';
    return {
      Measure: label,
      '3,000 results': figure(small),
      '30,000 results': figure(large),
      Ratio: ratio,
    };
  };
  printTable(`Medians of ${RUNS} visits`, Object.entries(MEASURES).map(row));
} finally {
  await context.close();
  servers.forEach((server) => server.close());
  rmSync(profile, { recursive: true });
}
