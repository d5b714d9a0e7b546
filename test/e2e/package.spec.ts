import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { stepOf } from '../support/data.ts';
import { Table } from '../support/table.ts';
import { expect, test } from './fixtures.ts';

const run = async (command, args, cwd) =>
  (await promisify(execFile)(command, args, { cwd })).stdout;

test('the packed file, installed in an empty folder, solves and serves', async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), 'klondike-'));
  writeFileSync(join(folder, 'package.json'), '{}');
  const packed = await run('npm', [
    'pack',
    '--ignore-scripts',
    '--silent',
    '--pack-destination',
    folder,
  ]);
  await run(
    'npm',
    ['install', '--prefer-offline', '--no-audit', `./${packed.trim().split('\n').at(-1)}`],
    folder,
  );
  const klondike = join(folder, 'node_modules/.bin/klondike');

  const { verdict, solution } = JSON.parse(await run(klondike, ['solve', '2', '--json'], folder));
  expect([verdict, stepOf(`deal=2&moves=${solution}`).position.foundations.flat().length]).toEqual([
    'winnable',
    52,
  ]);

  const server = spawn(klondike, ['serve', '--port', '0'], { cwd: folder });
  try {
    const [line] = await once(server.stdout, 'data');
    const table = new Table(page, /http\S+/.exec(line)[0]);
    await table.open('deal=1');
    await table.shows(await table.tap(stepOf('deal=1').position, ['AS-f', 's']));
    await page.close();
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
});
