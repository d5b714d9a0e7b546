import { describe, expect, it } from 'vitest';
import { isWon } from '../../../src/engine/position.ts';
import { LEARN, lesson } from '../../../src/features/lesson/index.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { openApp } from './app.ts';

describe('the guided game', () => {
  const follow = (app) => {
    const [{ card, pile }] = app.screen.view.table.highlights;
    if (card === undefined) app.send('tap', { tap: { pile } });
    else app.send('drop', { card, pile });
  };

  it.each([false, true])(
    'prompts each kind of move, with Auto-play %s, and can be won',
    (autoPlay) => {
      const app = openApp({ features: [lesson], settings: { autoPlay } });
      app.act(LEARN);
      for (const word of ['Ace', 'Columns', 'King', 'stock', 'turned']) {
        expect(app.notice).toContain(word);
        follow(app);
      }
      expect(app.notice).toContain('Try Undo');
      app.act('Undo');
      expect(app.notice).toContain('win it alone');
      expect(app.game.kind.name).toBe('lesson');
      expect(isWon(playFairly(app.game.step).end.position)).toBe(true);
    },
  );

  it('leads back after another move, and can be left for the game that was there', () => {
    const app = openApp({ features: [lesson] });
    app.play('s');
    app.act(LEARN);
    app.play('s');
    expect(app.notice).toContain('press Undo');
    app.act('Undo');
    expect(app.notice).toContain('Ace');
    app.act('Leave the lesson');
    expect([app.game.start, app.game.step.count, app.heard('lost')]).toEqual([1, 1, []]);
  });

  it('takes the Ace on any foundation', () => {
    const app = openApp({ features: [lesson] });
    app.act(LEARN);
    app.play('AC-f3');
    expect(app.notice).toContain('Columns');
  });
});
