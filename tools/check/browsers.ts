// Fails if the built app needs something that one of the oldest supported browsers lacks.
import type { CompatData } from '@mdn/browser-compat-data';
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import {
  lackingInScript,
  lackingInStyles,
  namesDefinedIn,
  OLDEST_BROWSERS,
} from '../oldest-browsers.ts';

/** What the game uses where it is there, and does without elsewhere. */
const OPTIONAL = [
  ...['navigator.share', '.share()', 'navigator.canShare', '.canShare()'],
  ...['navigator.vibrate', '.vibrate()', 'navigator.userActivation', '.getWeekInfo()'],
  ...['forced-color-adjust', 'text-size-adjust', 'text-wrap'],
  // Lit and canvas-confetti ask whether these are there.
  ...['.replaceSync()', 'OffscreenCanvas', '.transferControlToOffscreen()'],
];

const data: CompatData = createRequire(import.meta.url)('@mdn/browser-compat-data');
const folder = process.argv[2] ?? 'dist/app';
const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
  /\.(js|html)$/.test(name),
);
const browsers = Object.entries(OLDEST_BROWSERS)
  .map((each) => each.join(' '))
  .join(', ');

const read = (file: string): string => readFileSync(join(folder, file), 'utf8');
const stylesIn = (page: string): string => page.split(/<\/?style[^>]*>/)[1];
const scripts = files.filter((file) => file.endsWith('.js'));
const own = new Set(scripts.map(read).flatMap(namesDefinedIn));

for (const file of files) {
  const lacking = new Set(
    scripts.includes(file)
      ? lackingInScript(data, read(file), own)
      : lackingInStyles(data, stylesIn(read(file))),
  );
  for (const name of OPTIONAL) lacking.delete(name);
  if (lacking.size === 0) continue;
  console.error(`${file} uses what is not in all of ${browsers}: ${[...lacking].join(', ')}`);
  process.exitCode = 1;
}
if (!process.exitCode) console.log(`${files.length} built files hold to ${browsers}`);
