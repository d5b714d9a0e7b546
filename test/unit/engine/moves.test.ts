import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeBoard } from '../../../src/engine/board-writer.ts';
import { cardCode, DECK, parseCard } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import { canTurn, legalMoves, movableCards, play, sourceOf } from '../../../src/engine/moves.ts';
import { isWon, pileOf, PILES } from '../../../src/engine/position.ts';
import { mersenneTwister, shuffled } from '../../../src/engine/random.ts';
import { stepsTo } from '../../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { board, DEAL_1, MIXED } from '../../support/boards.ts';
import { rows, stepOf } from '../../support/data.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { after, anyGame, SEEDED } from './games.ts';

const codes = (cards) => cards.map(cardCode).join(' ');
const turns = (count) => Array(count).fill('s').join('.');

describe('deals', () => {
  it('lays out deal 1 as published', () => {
    expect(makeBoard(deal(1, DEFAULT_RULES))).toBe(DEAL_1);
  });

  it('draws again when a number falls past the last whole bucket', () => {
    const numbers = [2 ** 32 - 1, 0, 0];
    expect(shuffled(['a', 'b', 'c'], () => numbers.shift())).toEqual(['b', 'c', 'a']);
  });

  it('uses the standard Mersenne Twister', () => {
    const next = mersenneTwister(5489);
    expect(Array.from({ length: 10_000 }, next).at(-1)).toBe(4123659995);
  });
});

describe('reference games', () => {
  it.each(rows('games').map((row, index) => [index + 1, row]))('replays game %i', (_, row) => {
    const { position, score, count } = stepOf(row.game);
    expect([score, count]).toEqual([Number(row.score), Number(row.moves)]);
    expect(makeBoard(position).replaceAll('\n', ' / ')).toBe(row.board);
    expect(isWon(position)).toBe(/^(true|yes|1)$/.test(row.won));
  });
});

describe('moves', () => {
  it('lists each legal move once, sorted', () => {
    expect(legalMoves(board(MIXED))).toEqual(['2H-5', '3H-f', '7H-1', '7H-3', 'AC-f', 'KH-6', 's']);
  });

  it.each([
    ['a covered waste card', 'TH-1'],
    ['a face-down card', 'AD-f'],
    ['a stock card', '4C-2'],
    ['the same colour', '2H-2'],
    ['anything but a King to an empty column', '8S-6'],
    ['a gap on a foundation', '3S-f'],
    ['an Ace to a foundation in use', 'AC-f1'],
    ['a covered foundation card', 'AH-f3'],
    ['a card to its own column', 'KH-7'],
    ['a column that is not there', '7H-8'],
  ])('refuses %s', (_, move) => expect(play(board(MIXED), move)).toBeUndefined());

  it('refuses a card to its foundation while another lies on it', () => {
    const { position } = after(MIXED, '2H-5.AC-5');
    expect(play(position, '2H-f')).toBeUndefined();
    expect(play(play(position, 'AC-f').position, '2H-f')).toBeDefined();
  });

  it('allows nothing once the game is won', () => {
    const { position } = WON_GAME.end;
    expect([play(position, 'KS-1'), movableCards(position)]).toEqual([undefined, []]);
  });

  it('moves a card with those on it, and turns up what was beneath', () => {
    const { columns } = after(DEAL_1, 's.TS-5.9D-5.TS-7').position;
    expect(codes(columns[6].up)).toBe('JD TS 9D');
    expect(codes(after(DEAL_1, 'AS-f').position.columns[1].up)).toBe('4C');
  });

  it('writes a foundation’s number only where plain -f would choose another', () => {
    expect(['AC-f3', 'AC-f4', '3H-f1'].map((move) => play(board(MIXED), move).move)).toEqual([
      'AC-f',
      'AC-f4',
      '3H-f',
    ]);
  });

  it('keeps Suit-Restricted Foundations to spades, hearts, clubs, diamonds', () => {
    const { position } = after(MIXED, 'AC-f.3H-f', { foundations: 'fixed' });
    expect(position.foundations.map(codes)).toEqual(['AS', 'AH 2H 3H', 'AC', '']);
    expect(play(position, 'AC-f4')).toBeUndefined();
  });
});

describe('the stock', () => {
  it('turns three, of which only the last is playable', () => {
    const { position } = after(DEAL_1, 's', { draw: 3 });
    expect(codes(position.waste)).toBe('TS 6C 3H');
    expect(['TS', '6C', '3H'].map((code) => sourceOf(position, parseCard(code)))).toEqual([
      undefined,
      undefined,
      'waste',
    ]);
  });

  it('recycles in one move that turns no card, and keeps the order', () => {
    const { position } = after(DEAL_1, turns(9), { draw: 3 });
    expect(position).toEqual({ ...board(DEAL_1, { draw: 3 }), recycles: 1 });
  });

  it.each([
    [1, 8],
    [3, 26],
  ])('is spent after %i passes', (passes, count) => {
    expect(canTurn(after(DEAL_1, turns(count - 1), { draw: 3, passes }).position)).toBe(true);
    expect(canTurn(after(DEAL_1, turns(count), { draw: 3, passes }).position)).toBe(false);
  });
});

it('always has each of the 52 cards once', () => {
  fc.assert(
    fc.property(anyGame, ({ end }) => {
      for (const { position } of stepsTo(end)) {
        const cards = PILES.flatMap((pile) => Object.values(pileOf(position, pile)).flat());
        expect(cards.sort((a, b) => a - b).join()).toBe(DECK.join());
      }
    }),
    { ...SEEDED, numRuns: 40 },
  );
});
