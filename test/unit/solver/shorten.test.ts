import { describe, expect, it } from 'vitest';
import { deal } from '../../../src/engine/deal.ts';
import { splitMoves } from '../../../src/engine/moves.ts';
import { mersenneTwister } from '../../../src/engine/random.ts';
import { shorten } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';
import { mean } from '../../support/statistics.ts';
import { recordOf, rows } from '../../support/data.ts';
import {
  along,
  board,
  carelessLine,
  latePosition,
  range,
  RULE_SETS,
  rulesOf,
  sized,
  wins,
} from './positions.ts';

const solved = (positions) =>
  positions
    .map((position) => ({ position, line: solve(position, { maxStates: 5000 }).line }))
    .filter(({ line }) => line.length > 0);

const without = (line, ...indexes) => line.filter((_, index) => !indexes.includes(index));

/** The line less one move of a card, less two moves of one card, or less some turns in a row. */
function* cuts(line) {
  for (const [index, move] of line.entries()) {
    if (move === 's') {
      if (line[index - 1] === 's') continue;
      for (let count = 1; line[index + count - 1] === 's'; count++)
        yield line.toSpliced(index, count);
      continue;
    }
    const next = line.findIndex((other, at) => at > index && other.startsWith(move.slice(0, 2)));
    if (next < 0) continue;
    yield without(line, index);
    yield without(line, index, next);
  }
}

describe('shorten', { timeout: sized(120_000, 0) }, () => {
  it.each([
    [1, 125],
    [3, 112],
  ])('wins Draw %i deals in a mean of at most %i moves', (draw, limit) => {
    const games = solved(range(7001, sized(40, 1000)).map((number) => deal(number, rulesOf(draw))));
    const lengths = games.map(({ position, line }) => {
      const short = shorten(position, line);
      expect(wins(position, short)).toBe(true);
      return short.length;
    });
    expect(mean(lengths)).toBeLessThanOrEqual(limit);
  });

  it.each(RULE_SETS)('leaves nothing to cut in Draw $draw with $passes passes', (rules) => {
    const games = solved(
      range(1, sized(10, 400)).map((seed) => latePosition(seed, rules, 15 + ((7 * seed) % 35))),
    );
    expect(games).not.toEqual([]);
    for (const { position, line } of games) {
      const short = shorten(position, line);
      expect(wins(position, short)).toBe(true);
      expect(short.length).toBeLessThanOrEqual(line.length);
      expect(shorten(position, line)).toEqual(short);
      expect(
        [...cuts(short)].find((cut) => wins(position, cut))?.join('.'),
        short.join('.'),
      ).toBeUndefined();
    }
  });

  it('takes wins that the solver did not find', () => {
    for (const { game } of rows('games').filter(({ won }) => won === 'true')) {
      const { start, rules, moves } = recordOf(game);
      const short = shorten(deal(start, rules), moves);
      expect(wins(deal(start, rules), short)).toBe(true);
      expect(short.length).toBeLessThanOrEqual(moves.length);
    }
  });

  it.each(RULE_SETS)(
    'takes wins that begin carelessly in Draw $draw with $passes passes',
    (rules) => {
      const random = mersenneTwister(1);
      const games = range(1, sized(10, 400)).flatMap((seed) => {
        const start = latePosition(seed, rules, 10 + ((7 * seed) % 30));
        const opening = carelessLine(start, 30, random);
        const rest = solved([along(start, opening).at(-1)]);
        return rest.map(({ line }) => ({ start, line: [...opening, ...line] }));
      });
      expect(games).not.toEqual([]);
      for (const { start, line } of games) expect(wins(start, shorten(start, line))).toBe(true);
    },
  );

  const position = board(
    ['Foundations: H-Q C-J D-Q S-K', 'Talon: KC', 'KH QC', 'KD', ':', ':', ':', ':', ':'],
    rulesOf(1),
  );

  it('drops a needless take-back, hop and recycle', () => {
    const line = splitMoves('KS-3.QH-3.QC-2.s.s.s.QH-f.KS-f.QC-f.KH-f.KD-f.KC-f');
    expect(wins(position, line)).toBe(true);
    expect(shorten(position, line).join('.')).toBe('QC-f.KH-f.KD-f.s.KC-f');
  });

  it('refuses a line that does not win', () => {
    expect(() => shorten(position, ['QC-f'])).toThrow('wins');
  });
});
