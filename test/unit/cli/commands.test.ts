import { afterEach, describe, expect, it, vi } from 'vitest';
import { splitMoves } from '../../../src/engine/moves.ts';
import { dailyDeal } from '../../../src/solver/deals/daily.ts';
import { rows, stepOf } from '../../support/data.ts';
import { dealt, wins } from '../advice/games.ts';
import { klondike, sink } from './klondike.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('show', () => {
  it('gives the board, score and move count of every reference game', async () => {
    const games = rows('games');
    const input = games.map(({ game }) => game).join('\n');
    const { lines, status } = await klondike('show - --json', { input });
    expect(status).toBe(0);
    expect(lines).toEqual(
      games.map(({ board, score, moves, won }) => ({
        board: board.replaceAll(' / ', '\n'),
        score: Number(score),
        moves: Number(moves),
        won: won === 'true',
        legal: expect.any(Array),
      })),
    );
    expect((await klondike('show 1 --json')).lines[0].legal).toEqual(['AH-f', 'AS-f', 's']);
  });

  it('prints plain board text, with a blank line between games', async () => {
    const boards = (await klondike('show 1 2 --json')).lines.map(({ board }) => `${board}\n`);
    expect((await klondike('show 1-2')).out).toBe(boards.join('\n'));
  });
});

describe('solve', () => {
  it('gives verdicts, solutions that win, and a summary', async () => {
    const { lines, err } = await klondike('solve 1-2 --json');
    const effort = { states: expect.any(Number), ms: expect.any(Number) };
    expect(lines).toEqual([
      { verdict: 'lost', solution: null, ...effort },
      { verdict: 'winnable', solution: expect.any(String), ...effort },
    ]);
    expect(wins(dealt(2).position, splitMoves(lines[1].solution))).toBe(true);
    expect(err).toMatch(/^2 games in [\d.]+ s: 1 winnable, 1 lost, 0 unknown\.\n$/);
  });

  it('gives par with --shortest, and says whether it is proved', async () => {
    const [{ game }] = (await klondike('puzzle 1 --json')).lines;
    const { lines } = await klondike(['solve', game, '1', '--shortest', '--json']);
    expect(lines).toMatchObject([
      { verdict: 'winnable', optimal: true },
      { verdict: 'lost', solution: null, optimal: false },
    ]);
    const moves = splitMoves(lines[0].solution);
    expect(wins(stepOf(game).position, moves)).toBe(true);
    const { out } = await klondike(['solve', game, '--shortest']);
    expect(out).toContain(`winnable, par ${moves.length}, the shortest possible`);
  });

  it('has an empty solution for a won game', async () => {
    const { lines } = await klondike(['solve', rows('games')[0].game, '--json']);
    expect(lines).toMatchObject([{ verdict: 'winnable', solution: '' }]);
  });

  it('answers unknown at its limit of states', async () => {
    const { lines, status } = await klondike('solve 2 --max-states 3 --json');
    expect([status, lines[0].verdict, lines[0].solution]).toEqual([0, 'unknown', null]);
  });

  it('draws a bar on a terminal during a long run, and clears it', async () => {
    let clock = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (clock += 200));
    let shown = '';
    const stderr = Object.assign(
      sink((text) => (shown += text)),
      { isTTY: true },
    );
    await klondike('solve 1-4', { stderr });
    expect(shown).toMatch(/█{12}░{12} 2 of 4/);
    expect(shown.split('\r\x1b[K').at(-1)).toMatch(/^4 games in/);
    expect((await klondike('solve 1-4')).err).toMatch(/^4 games in/);
  });

  it('answers unknown at its time limit', async () => {
    let clock = 0;
    vi.spyOn(performance, 'now').mockImplementation(() => (clock += 200));
    const { lines } = await klondike('solve 1-10 --draw 3 --passes 3 --timeout 100 --json');
    expect(lines.map(({ verdict }) => verdict)).toContain('unknown');
  });
});

describe('hint', () => {
  it('asked again and again plays the game that --follow plays, and wins', async () => {
    const moves = [];
    for (;;) {
      const link = `deal=2&draw=3&moves=${moves.join('.')}`;
      const [{ move, reason }] = (await klondike(['hint', link, '--json'])).lines;
      expect(reason).toMatch(/^[A-Z].*\.$/);
      if (move === null) break;
      moves.push(move);
    }
    const { lines } = await klondike('hint 2 --draw 3 --follow --json');
    expect(lines).toEqual([{ won: true, played: moves.join('.') }]);
  });

  it('stops in a lost game', async () => {
    expect((await klondike('hint 1 --follow --json')).lines).toMatchObject([{ won: false }]);
  });

  it('tells of a lost game only when it may peek', async () => {
    expect((await klondike('hint 1')).out).toContain('cannot be won');
    expect((await klondike('hint 1 --fair')).out).toMatch(/^1: A[HS]-f {2}Moving the ace/);
  });
});

describe('puzzle', () => {
  it('gives each puzzle a game that reaches its board', async () => {
    const { lines, status } = await klondike('puzzle 12 299-300 --json');
    expect([status, lines.map(({ puzzle }) => puzzle)]).toEqual([0, [12, 299, 300]]);
    const shown = await klondike(['show', ...lines.map(({ game }) => game), '--json']);
    expect(shown.lines.map(({ board }) => board)).toEqual(lines.map(({ board }) => board));
    expect((await klondike('puzzle 12')).out).toContain(lines[0].board);
  });

  it.each([
    ['0', 'from 1 to 300', 1],
    ['301', 'from 1 to 300', 1],
    ['twelve', 'from 1 to 300', 1],
    ['9-3', 'low to high', 1],
    ['300-99999999999', 'from 1 to 300', 2],
  ])('names what is wrong with %s, and prints the others', async (text, words, printed) => {
    const { lines, status, err } = await klondike(`puzzle ${text} 1 --json`);
    expect([status, err]).toEqual([2, expect.stringContaining(words)]);
    expect(lines.filter(({ board }) => board)).toHaveLength(printed);
  });
});

describe('journey', () => {
  it('gives each step a game and a line that reaches its goal', async () => {
    const { lines, status } = await klondike('journey 4 240 --json');
    expect([status, lines]).toMatchObject([
      0,
      [
        { step: 4, chapter: 1, kind: 'puzzle', goal: { up: ['2H'] }, limit: 4, stars: 3 },
        { step: 240, chapter: 12, kind: 'game', goal: { win: true }, limit: null },
      ],
    ]);
    const ends = [`${lines[0].game}.${lines[0].line}`, `${lines[1].game}&moves=${lines[1].line}`];
    const shown = await klondike(['show', ...ends, '--json']);
    expect(shown.lines.map(({ board }) => board.split('\n')[0])).toEqual([
      expect.stringContaining('H-2'),
      expect.stringMatching(/(K.*){4}/),
    ]);
  });

  it('names the steps that there are', async () => {
    const { status, err } = await klondike('journey 241');
    expect([status, err]).toEqual([2, expect.stringContaining('from 1 to 240')]);
  });
});

describe('daily', () => {
  it('prints the number of each date, and names a bad one', async () => {
    const { lines, status, err } = await klondike('daily 2026-02-30 2061-03-04 --json');
    expect(lines).toEqual([{ error: expect.any(String) }, { date: '2061-03-04', deal: 206103040 }]);
    expect([status, err]).toEqual([2, expect.stringContaining('2026-02-30')]);
  });

  it.each([0, 23])('takes the local date at %i:30, as #daily does', async (hour) => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 5, 7, hour, 30) });
    const number = dailyDeal('2030-06-07');
    expect((await klondike('daily')).out).toBe(`${number}\n`);
    expect((await klondike('show #daily')).out).toBe((await klondike(`show ${number}`)).out);
  });
});
