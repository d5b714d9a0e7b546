// Measures the production build at a phone's size. Name some measures to run only those.
import { chromium } from 'playwright';
import { launchOptions } from '../../src/scripts/chromium.js';
import { serve } from '../support/server.ts';
import { longGames, manyGames } from './app/growth.ts';
import { lighthouse } from './app/lighthouse.ts';
import { SLOWDOWN } from './app/phone.ts';
import { dealing, dragging, finishing, idling, tapToPaint } from './app/smoothness.ts';
import { firstVisit, offlineStart } from './app/starting.ts';

const MEASURES = {
  firstVisit,
  offlineStart,
  tapToPaint,
  dragging,
  dealing,
  finishing,
  idling,
  longGames,
  manyGames,
  lighthouse,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = names.find((name) => !(name in MEASURES));
if (unknown) throw new Error(`“${unknown}” is not one of: ${Object.keys(MEASURES).join(', ')}`);

const server = await serve();
const browser = await chromium.launch(launchOptions());
console.log(`Chromium ${browser.version()}, 390×844, CPU slowed ${SLOWDOWN} times\n`);
try {
  for (const name of names) {
    for (const [what, figure, target] of await MEASURES[name]({ browser, url: server.url })) {
      console.log(`${what.padEnd(42)} ${figure.padEnd(28)} target: ${target}`);
    }
  }
} finally {
  await browser.close();
  server.close();
}
