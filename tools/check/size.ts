// Prints the gzipped size of the build, and fails if it is over a limit.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

const folder = process.argv[2] ?? 'dist/app';
const read = (file: string): Buffer => readFileSync(join(folder, file));
const named = (file: string, pattern: RegExp): string[] =>
  [...read(file).toString().matchAll(pattern)].map((match) => match[1]);

/** A script with all that it imports statically. */
const withImports = (file: string): string[] => [
  file,
  ...named(file, /(?:from|import)\s*["'`]\.\/([\w.-]+\.js)["'`]/g).flatMap((name) =>
    withImports(`assets/${name}`),
  ),
];

const gzipped = (file: string): number => gzipSync(read(file)).length;

const precached = named('sw.js', /\burl:"([^"]+)"/g);

// A returning player waits for no more than a new one: the cards do not wait for a language or a font.
const firstMove = [
  'index.html',
  ...named('index.html', /"\.\/(assets\/[^"]+\.(?:js|css))"/g).flatMap(withImports),
];
const missing = firstMove.filter((file) => !precached.includes(file));
if (firstMove.length < 2 || missing.length > 0) {
  throw new Error(`The build's files could not be listed. Not precached: ${missing.join(', ')}`);
}

const BUDGETS = [
  { name: 'Before the first move', files: firstMove, limit: 70_000 },
  { name: 'The whole offline app', files: ['sw.js', ...precached], limit: 900_000 },
];

for (const { name, files, limit } of BUDGETS) {
  const distinct = [...new Set(files)];
  const bytes = distinct.reduce((sum, file) => sum + gzipped(file), 0);
  const [size, most] = [(bytes / 1000).toFixed(1), limit / 1000];
  console.log(`${name}: ${size} kB gzipped in ${distinct.length} files, of at most ${most} kB`);
  if (bytes > limit) process.exitCode = 1;
}
