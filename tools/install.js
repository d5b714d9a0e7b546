// Installs the packages if they are missing or out of date, so that a fresh clone needs one command.
// With --browsers it also installs the browsers that the tests need.
import { execSync, spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { hasWebKit, NO_WEBKIT } from './programs.js';

const APT_INSTALL =
  'DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const attempt = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

function stop(message) {
  console.error(message);
  process.exit(1);
}

/** Debian's browsers for root on Debian. Anyone else gets Playwright's Chromium, and no WebKit. */
async function installBrowsers() {
  const { hasChromium } = await import('./chromium.js');
  const missing = [
    ...(hasChromium() ? [] : ['chromium-headless-shell', 'fonts-dejavu-core']),
    ...(hasWebKit() ? [] : ['webkit2gtk-driver', 'xvfb']),
  ].join(' ');
  if (missing && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    console.error(`Installing ${missing}`);
    attempt(`apt-get update -qq && ${APT_INSTALL} ${missing}`);
  }
  if (!hasChromium()) attempt('npx playwright install chromium');
  if (!hasChromium()) stop('Could not install Chromium. Install it, or set CHROME_PATH.');
  if (hasWebKit()) return;
  if (process.env.CI === 'true') stop(`${NO_WEBKIT} With CI=true they are never skipped.`);
  console.error(`${NO_WEBKIT} They will be skipped.`);
}

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
if (process.argv.includes('--browsers')) await installBrowsers();
