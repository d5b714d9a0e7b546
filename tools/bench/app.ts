// Measures the production build on a slowed phone, beside floor.html. Name measures to run only those.
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { chromium } from 'playwright';
import { launchOptions } from '../chromium.js';
import { serve } from '../../test/support/server.ts';
import { dealing, dragging, finishing, idling } from './app/frames.ts';
import { longGames, manyGames } from './app/growth.ts';
import { lighthouse } from './app/lighthouse.ts';
import { SLOWDOWN } from './app/phone.ts';
import { firstVisit, reloading } from './app/starting.ts';
import { buttons, taps } from './app/taps.ts';
import { printTable } from '../../test/support/statistics.ts';

const MEASURES = {
  taps,
  reloading,
  dragging,
  dealing,
  finishing,
  buttons,
  lighthouse,
  firstVisit,
  idling,
  longGames,
  manyGames,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !(name in MEASURES));
if (unknown) throw new Error(`“${unknown}” is not one of: ${Object.keys(MEASURES).join(', ')}`);

const FLOOR_WORKER = `
  oninstall = (event) => event.waitUntil(caches.open('floor').then((cache) => cache.add('/')));
  onactivate = (event) => event.waitUntil(clients.claim());
  onfetch = (event) => event.respondWith(caches.match('/'));`;
const floorPage = readFileSync(new URL('app/floor.html', import.meta.url));
const server = await serve();
const floorServer = await serve(({ url }, response) =>
  url === '/sw.js'
    ? response.writeHead(200, { 'content-type': 'text/javascript' }).end(FLOOR_WORKER)
    : response.writeHead(200, { 'content-type': 'text/html' }).end(floorPage),
);
const browser = await chromium.launch(launchOptions());
const rows = [];
try {
  for (const name of names) {
    console.error(`Measuring ${name}…`);
    const measured = await MEASURES[name]({ browser, url: server.url, floorUrl: floorServer.url });
    for (const { measure, app, floor, result, target } of measured)
      rows.push({ Measure: measure, App: app, Floor: floor, Result: result, Target: target });
  }
} finally {
  const phone = `390×844 at pixel ratio 2, CPU slowed ${SLOWDOWN} times`;
  const load = `load average ${loadavg()[0].toFixed(1)}`;
  if (rows.length > 0) printTable(`Chromium ${browser.version()}, ${phone}, ${load}`, rows);
  await browser.close();
  server.close();
  floorServer.close();
}
