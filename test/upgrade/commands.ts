import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { rows } from '../support/data.ts';
import { LINKS } from './links.ts';
import { expect } from './player.ts';

export function compareCommands(oldDist, newDist) {
  function run(dist, args, input) {
    const command = [join(dist, 'cli/klondike.js'), ...args.split(' '), '--json'];
    const { status, stdout } = spawnSync(process.execPath, command, { input, encoding: 'utf8' });
    return {
      status,
      lines: stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line)),
    };
  }
  /** These keys may hold better lines or other words now, but must still be there. */
  const FREE = ['solution', 'states', 'ms', 'move', 'reason', 'played', 'error'];
  const lasting = (line, free) =>
    Object.fromEntries(Object.entries(line).filter(([key]) => !free.includes(key)));
  const games = [
    ...LINKS.map((link) => `https://example.org/#${link}`),
    ...rows('positions')
      .slice(0, 60)
      .map(({ game }) => game),
    ...['deal=0', 'deal=1&draw=2', 'deal=1&moves=KS-f', 'nonsense'],
  ].join('\n');
  // These lie within the table of Daily deals, which is frozen.
  const dates = Array.from({ length: 400 }, (_, at) =>
    new Date(Date.UTC(2026, 0, 1 + at * 31)).toISOString().slice(0, 10),
  );
  const board = run(oldDist, 'show deal=1&moves=s.AS-f.AH-f.s').lines[0].board;
  const COMMANDS = [
    ['show 1-200 --draw 3 --scoring vegas --passes 3 --foundations fixed'],
    ['show -', games],
    ['show --board -', board],
    ['solve 1-40 --draw 3'],
    ['solve -', games],
    ['solve --board -', board],
    ['hint -', games],
    ['hint - --fair', games],
    ['hint 1-3 --follow'],
    ['hint 1-3 --follow --fair'],
    [`daily ${dates.join(' ')} 2026-02-30`],
  ];
  let count = 0;
  for (const [args, input] of COMMANDS) {
    const [was, is] = [oldDist, newDist].map((dist) => run(dist, args, input));
    const free = args.includes('--fair') ? [...FREE, 'won', 'chance'] : FREE;
    const lines = was.lines.map((line) => lasting(line, free));
    expect(is, args).toMatchObject({ status: was.status, lines });
    is.lines.forEach((line, at) =>
      expect(Object.keys(line), args).toEqual(expect.arrayContaining(Object.keys(was.lines[at]))),
    );
    count += lines.length;
  }
  console.log(`${count} lines of JSON from ${COMMANDS.length} commands agree.`);
}
