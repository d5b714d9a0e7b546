import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { withAutoPlay } from '../../../src/engine/auto-play.ts';
import {
  canUndo,
  createGame,
  hasWon,
  isTimed,
  isUnderWay,
  playTurn,
  recordOf,
  redoTo,
  undo,
  withAid,
} from '../../../src/engine/game.ts';
import { restart, undoTo } from '../../../src/engine/going-back.ts';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { DEAL_1, MIXED } from '../../support/boards.ts';
import { rows, stepOf, unwrap } from '../../support/data.ts';
import { after, anyGame, SEEDED } from './games.ts';

const TODAY = '2026-03-01';
const fresh = (link = 'deal=1') => createGame('first', 1, stepOf(link));
const played = (game, ...turns) =>
  turns.reduce((earlier, turn) => unwrap(playTurn(earlier, turn.split('+'), TODAY)), game);

function won() {
  const end = stepOf(rows('games')[0].game);
  return played(createGame('first', 502, stepsTo(end)[0]), ...movesTo(end));
}

describe('Undo and Redo', () => {
  it('restore every position and score exactly', () => {
    fc.assert(
      fc.property(anyGame, ({ start, end }) => {
        const steps = stepsTo(end);
        let game = played(createGame('id', start, steps[0]), ...movesTo(end));
        for (const { position, score } of steps.toReversed()) {
          expect([game.step.position, game.step.score]).toEqual([position, score]);
          game = undo(game);
        }
        const { position, score } = redoTo(game, end.count, TODAY).step;
        expect([position, score]).toEqual([end.position, end.score]);
      }),
      { ...SEEDED, numRuns: 50 },
    );
  });

  it('bring the same three cards again', () => {
    const turned = played(fresh('deal=1&draw=3'), 's');
    expect(undo(turned).step.position.waste).toEqual([]);
    expect(played(undo(turned), 's').step.position).toEqual(turned.step.position);
  });

  it('keep the redo list until a different move is made', () => {
    const game = undoTo(played(fresh(), 's', 'AS-f', 'AH-f'), 0);
    expect(played(game, 's').undone.text).toBe('AH-f.AS-f');
    expect(played(game, 'AH-f').undone).toBeUndefined();
  });

  it('treat automatic moves as part of the move that set them off', () => {
    const game = undo(played(fresh(), 's', 's+AS-f+AH-f'));
    expect(game.step.count).toBe(1);
    expect(recordOf(redoTo(game, 2, TODAY)).moves).toEqual(['s', 's', 'AS-f', 'AH-f']);
  });

  it('leave a won game won', () => {
    const game = won();
    expect([hasWon(game), canUndo(game), isTimed(game), undo(game)]).toEqual([
      true,
      false,
      false,
      game,
    ]);
  });
});

describe('a game over time', () => {
  it('is under way and timed from the first move, even if that is undone', () => {
    const states = [fresh(), played(fresh(), 's'), undo(played(fresh(), 's'))];
    expect(states.map(isUnderWay)).toEqual([false, true, true]);
    expect(states.map(isTimed)).toEqual([false, true, true]);
  });

  it('goes on after a restart, with clock and score at their start', () => {
    const game = restart({ ...played(fresh(), 'AS-f'), elapsedMs: 9000 }, 'next');
    expect(game).toMatchObject({
      id: 'first',
      elapsedMs: 0,
      aids: ['restart'],
      step: { count: 0, score: 0 },
    });
    expect([isUnderWay(game), isTimed(game)]).toEqual([true, false]);
  });

  it('begins anew when it is restarted after a win', () => {
    const game = restart(won(), 'next');
    expect([game.id, game.aids, isUnderWay(game), game.step.count]).toEqual(['next', [], false, 0]);
  });

  it('counts no help that comes after its end', () => {
    expect([withAid(fresh(), 'review').aids, withAid(won(), 'review').aids]).toEqual([
      ['review'],
      [],
    ]);
  });

  it('is practice if it opens in mid-play or from board text', () => {
    const games = [fresh(), fresh('deal=1&moves=s'), createGame('id', DEAL_1, after(DEAL_1, ''))];
    expect(games.map((game) => game.kind.name)).toEqual(['ordinary', 'position', 'position']);
  });
});

describe('Auto-play', () => {
  it('sends safe cards up, and no others', () => {
    expect(withAutoPlay(after(DEAL_1, ''), 's')).toEqual(['s', 'AS-f', 'AH-f']);
    expect(withAutoPlay(after(MIXED, ''), 's')).toEqual(['s', 'AC-f', '3H-f']);
    // With no club up, the 3 of hearts may still be needed for the 2 of clubs.
    expect(withAutoPlay(after(MIXED.replace('<2D> AC', '<AC> 2D'), ''), 's')).toEqual(['s']);
  });

  it('takes the waste’s top card in Draw 1 only', () => {
    const text = DEAL_1.replace('TS 6C 3H', 'AD 6C AC')
      .replace('5C AD', '5C TS')
      .replace('2S AC', '2S 3H');
    expect(withAutoPlay(after(text, 'AS-f.AH-f'), 's')).toEqual(['s', 'AD-f']);
    expect(withAutoPlay(after(text, 'AS-f.AH-f', { draw: 3 }), 's')).toEqual(['s']);
  });

  it('leaves a card that the player has taken down', () => {
    expect(withAutoPlay(after(MIXED, 'AC-f'), '2H-5')).toEqual(['2H-5']);
    expect(withAutoPlay(after(MIXED, 'AC-f.2H-5'), 's')).toEqual(['s']);
  });
});
