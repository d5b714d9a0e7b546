#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { run } from './run.ts';

const { stdin, stdout, stderr } = process;
const manifest = readFileSync(new URL('../../package.json', import.meta.url), 'utf8');

for (const stream of [stdout, stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    // The reader has all that it wants, as with `| head`.
    if (error.code === 'EPIPE') process.exit();
    if (stream === stdout) stderr.write(`klondike: The output failed: ${error.message}\n`);
    process.exit(1);
  });
}

process.exitCode = await run(process.argv.slice(2), {
  stdin,
  stdout,
  stderr,
  version: (JSON.parse(manifest) as { version: string }).version,
  appFolder: fileURLToPath(new URL('../app', import.meta.url)),
});
