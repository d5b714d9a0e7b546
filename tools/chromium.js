// Finds the browser for tests and benchmarks. Plain JavaScript, so that every runner can load it.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright';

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
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...USUAL_PLACES, chromium.executablePath()].find((path) => existsSync(path));
}

/** Installs a browser if there is none: Debian's for root on Debian, or else Playwright's own. */
export function installBrowser() {
  if (process.env.CHROME_PATH || installed()) return;
  const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });
  console.error('No Chromium or Chrome was found, so one is being installed.');
  const hasApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (hasApt)
    run(
      'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-dejavu-core',
    );
  if (!installed()) run('npx playwright install chromium');
  if (!installed()) throw new Error('Could not install Chromium. Install it, or set CHROME_PATH.');
}

/** Playwright's launch options, for the browser in `CHROME_PATH` or else one that is found. */
export function launchOptions() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH names no file: ${chosen}`);
  const executablePath = chosen || installed();
  if (!executablePath)
    throw new Error('No Chromium or Chrome was found. Run `npm run set-up`, or set CHROME_PATH.');
  return { executablePath, args: ['--disable-quic'] };
}
