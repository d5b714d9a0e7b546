import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readGames } from '../../../src/cli/games.ts';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { makeShortLink } from '../../../src/engine/short-link.ts';
import { numberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
import { board, DEAL_1 } from '../../support/boards.ts';
import { recordOf } from '../../support/data.ts';
import { deckString, solvitaire } from '../formats/samples.ts';
import { klondike } from './klondike.ts';

const folder = mkdtempSync(join(tmpdir(), 'klondike-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, contents) {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

describe('the command line', () => {
  it('has help for itself and for each command, and a version', async () => {
    const { out } = await klondike('--help');
    for (const name of ['serve', 'show', 'solve', 'hint', 'daily']) {
      expect(out).toContain(name);
      expect(await klondike([name, '--help'])).toMatchObject({
        status: 0,
        out: expect.stringContaining(`Usage: klondike ${name}`),
      });
    }
    expect((await klondike('--version')).out).toBe('1.2.3\n');
  });

  it.each([
    [[], 'Name a command'],
    ['constructor', '“constructor” is not a command'],
    ['show', 'Name a game'],
    ['show 1 --fair', 'no option “--fair”'],
    ['show 1 --toString', 'no option “--toString”'],
    ['show 1 --json=yes', '--json takes no value'],
    ['show 1 --draw', '--draw needs a value: 1|3'],
    ['show 1 --draw --json', '--draw needs a value'],
    ['show 1 --passes 2', '“passes” cannot be “2”'],
    ['show 1 --board x', 'either GAME or --board'],
    ['solve 1 --timeout -5', '--timeout takes a whole number from 1 up, not “-5”'],
    ['solve 1 --max-states 1.5', '--max-states takes a whole number'],
    ['serve --port 65536', 'from 0 to 65535'],
    ['serve --host=', '--host needs a value'],
    ['serve 80', 'only --port and --host'],
  ])('refuses %j', async (args, words) => {
    expect(await klondike(args)).toMatchObject({
      status: 2,
      out: '',
      err: expect.stringContaining(words),
    });
  });
});

describe('games', () => {
  it('take from the flags only the rules that they leave out', async () => {
    const links = ['1', 'deal=1', 'https://example.com/#deal=1&scoring=standard'];
    const { lines } = await klondike(['show', ...links, '--scoring', 'vegas', '--json']);
    expect(lines.map(({ score }) => score)).toEqual([-52, -52, 0]);
  });

  it('may be a range of one, under a rule in capitals', async () => {
    const { lines } = await klondike('show 3-3 --scoring VEGAS --json');
    expect(lines).toMatchObject([{ score: -52 }]);
  });

  it('may be a puzzle that there is', async () => {
    const { lines } = await klondike('show #puzzle=1 #puzzle=99999 --json');
    expect(lines).toMatchObject([
      { board: makeBoard(numberedPuzzle(1).step.position) },
      { error: 'There is no puzzle “99999”.' },
    ]);
  });

  it('may be the Daily, which has unlimited passes whatever the flags say', async () => {
    const values = { passes: '1', draw: '3' };
    const { inputs } = await readGames({ operands: ['#daily'], values }, {});
    const { value } = await inputs.next();
    expect(value.outcome.value.position.rules).toMatchObject({ draw: 3, passes: 'unlimited' });
  });

  it('are parted by a blank line', async () => {
    expect((await klondike('show 1 1')).out).toBe(`${DEAL_1}\n\n${DEAL_1}\n`);
  });

  it('go on after a bad one, with a line for each and status 2', async () => {
    const input = '1\r\n\r\n5-3\n0-2\ndeal=1&moves=KD-1\n2-3';
    const { lines, err, status } = await klondike('show - - --json', { input });
    expect(lines.map(({ error }) => error)).toEqual([
      undefined,
      'A range runs from low to high.',
      expect.stringContaining('“0” is not a deal number'),
      'Move 1, “KD-1”, is illegal.',
      undefined,
      undefined,
    ]);
    expect([status, err.trimEnd().split('\n').length]).toEqual([2, 3]);
  });

  it('may be a negative number, which is a bad game and not an option', async () => {
    const { lines, status } = await klondike('show -15 1 --json');
    expect(lines).toMatchObject([{ error: expect.stringContaining('“-15”') }, { moves: 0 }]);
    expect(status).toBe(2);
  });

  it('may be in any form that the app opens', async () => {
    const short = makeShortLink({ record: recordOf('deal=1') });
    const games = [`https://example.com/#${short}`, deckString(board(DEAL_1)), 'solvitaire 1'];
    const { lines } = await klondike(['show', ...games, '--json']);
    expect(lines.map(({ board }) => board)).toEqual([DEAL_1, DEAL_1, DEAL_1]);
  });

  it('keep the program that is named before their number, quoted or not', async () => {
    const { lines } = await klondike('show GreenFelt 1 PySolFC game 1 1 --json');
    const [quoted] = (await klondike(['show', 'GreenFelt 1', '--json'])).lines;
    const refused = { error: expect.stringContaining('PySolFC numbers its deals differently') };
    expect(lines).toMatchObject([quoted, refused, { board: DEAL_1 }]);
    expect(quoted.board).toMatch(/^Talon: (?!TS 6C)/);
  });

  it.each(['lonecli print default 12', 'Solitaire Bliss game 12345', 'BVS Solitaire 7'])(
    'refuse %s, quoted or not, and go on',
    async (text) => {
      const refused = { error: expect.stringContaining('numbers its deals differently') };
      const { lines, status } = await klondike(['show', text, ...text.split(' '), '1', '--json']);
      expect([lines, status]).toMatchObject([[refused, refused, { board: DEAL_1 }], 2]);
    },
  );

  it('stream from the largest range, and end quietly when the reader goes', async () => {
    const args = ['--import', 'tsx', 'src/cli/main.ts', 'show', '1-999999999'];
    const child = spawn(process.execPath, args);
    let err = '';
    child.stderr.on('data', (text) => (err += text));
    const [first] = await once(child.stdout, 'data');
    child.stdout.destroy();
    const [status] = await once(child, 'close');
    expect([String(first).slice(0, 12), status, err]).toEqual(['Talon: TS 6C', 0, '']);
  });
});

describe('--board', async () => {
  const { out: text } = await klondike('show 1');

  it('reads a file, in UTF-8 or UTF-16, or standard input', async () => {
    const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
    const files = [file('wide', wide), file('big-endian', Buffer.from(wide).swap16())];
    for (const path of [file('plain', text), ...files, '-']) {
      expect((await klondike(['show', '--board', path], { input: text })).out).toBe(text);
    }
  });

  it('reads other tools’ formats', async () => {
    for (const input of [JSON.stringify(solvitaire(board(DEAL_1))), deckString(board(DEAL_1))]) {
      expect((await klondike('show --board -', { input })).out).toBe(text);
    }
  });

  it.each([
    [file('unseen', text.replace('<4C>', '<??>')), 'hidden cards (??)'],
    [file('empty', '\n'), 'is empty'],
    [file('title', 'Game 12\nThe board is below.'), 'no “Talon:” line'],
    [join(folder, 'missing'), 'no such file'],
    [folder, 'it is a folder'],
    [file('huge', 'x'.repeat(200_000)), 'too large'],
    [file('twice', text.replace('9D', 'AS')), 'Line 3: AS is a duplicate'],
  ])('names what is wrong with a file (%#)', async (path, words) => {
    const { status, lines } = await klondike(['solve', '--board', path, '--json']);
    expect([status, lines]).toEqual([2, [{ error: expect.stringContaining(words) }]]);
  });
});
