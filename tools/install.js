// Installs the packages if they are missing or out of date, so that a fresh clone needs one command.
// With --browser it also installs the browser that the tests need.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changed = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
if (process.argv.includes('--browser')) (await import('./chromium.js')).installBrowser();
