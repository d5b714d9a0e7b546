// Finds the browser for tests and benchmarks. Plain JavaScript, so that every runner can load it.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright';
import { onPath } from './programs.js';

// The headless shell comes first: it opens a page in half the time.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  '/opt/google/chrome/chrome',
  ...[process.env.PROGRAMFILES, process.env['PROGRAMFILES(X86)'], process.env.LOCALAPPDATA].map(
    (folder) => join(folder ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ),
];

function installed() {
  const places = [...NAMES.map(onPath), ...USUAL_PLACES, chromium.executablePath()];
  return places.find((path) => path && existsSync(path));
}

export const hasChromium = () => !!(process.env.CHROME_PATH || installed());

/** Playwright's launch options, for the browser in `CHROME_PATH` or else one that is found. */
export function launchOptions() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const executablePath = chosen || installed();
  if (!executablePath)
    throw new Error('No Chromium or Chrome was found. Run `npm run set-up`, or set CHROME_PATH.');
  return { executablePath, args: ['--disable-quic'] };
}
