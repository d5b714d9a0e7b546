import { describe, expect, it } from 'vitest';
import { TURN } from '../../../src/engine/moves.ts';
import { outlook } from '../../../src/solver/advice/outlook.ts';
import { rows, stepOf } from '../../support/data.ts';
import { ONLY_A_TAKE_BACK, ONLY_UNDER_THE_TOP } from './boards.ts';
import { board, played, wins } from './games.ts';

/** The last cards of a game. */
const ending = (talon, column) =>
  `Foundations: H-T C-K D-K S-K\nTalon: ${talon}\n${column}\n${':\n'.repeat(6)}`;

describe('Finish it', () => {
  it('is offered exactly when the game can be won, and then wins', () => {
    for (const { game, verdict } of rows('finish')) {
      const { position } = stepOf(game);
      const { finish } = outlook(position);
      expect(finish !== undefined, game).toBe(verdict === 'winnable');
      if (finish) expect(wins(position, finish), game).toBe(true);
    }
  });

  it('only sends cards up once stock and waste are empty', () => {
    const emptied = rows('finish').flatMap(({ game }) => {
      let step = stepOf(game);
      for (const move of outlook(step.position).finish ?? []) {
        step = played(step, [move]);
        if (step.position.stock.length + step.position.waste.length === 0) return [step.position];
      }
      return [];
    });
    expect(emptied.length).toBeGreaterThan(10);
    for (const position of emptied) {
      expect(outlook(position).finish ?? []).toHaveLength(52 - position.foundations.flat().length);
    }
  });

  it('takes cards off the waste in turn, with no needless move', () => {
    const { position } = board(ending('KH QH JH', ':'));
    expect(outlook(position).finish).toEqual([TURN, TURN, TURN, 'JH-f', 'QH-f', 'KH-f']);
  });

  it('parks a card in a column to save a recycle', () => {
    const start = board(ending('QH KH JH', ':'));
    expect(played(start, outlook(start.position).finish).position.recycles).toBe(0);
  });

  it('is not offered while a card is face down, or after the win', () => {
    expect(outlook(board(ending('QH', '<KH> JH')).position)).toEqual({ stuck: false });
    expect(outlook(stepOf(rows('games')[0].game).position)).toEqual({ stuck: false });
  });
});

it('the notice comes when no useful move is left, not when the game is only lost', () => {
  expect(outlook(board(ONLY_UNDER_THE_TOP, { draw: 3 }).position)).toEqual({ stuck: true });
  expect(outlook(board(ONLY_A_TAKE_BACK).position)).toEqual({ stuck: false });
});
