import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { Dealer } from '../../../src/features/new-game/dealer.ts';
import { LEARN, lesson } from '../../../src/features/lesson/index.ts';
import { newGame } from '../../../src/features/new-game/index.ts';
import * as tips from '../../../src/features/tips/tips.ts';
import { isWon } from '../../../src/engine/position.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { starterDeals } from '../../../src/solver/deals/starters.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { addResult, flushResults } from '../../../src/storage/unsaved-results.ts';
import { loss } from '../records/samples.ts';
import { DAILY_KIND, dealOf, openApp, settled } from './app.ts';

/** A solver that never answers, so that deals come from the shipped tables. */
const solver = { ask: () => new Promise(() => undefined) };

describe('a change of rules', () => {
  const rulesAfter = (game, moves = []) => {
    const app = openApp({ game, features: [newGame], solver });
    app.play(...moves);
    app.send('change-settings', { change: { draw: 3, scoring: 'vegas' } });
    expect(app.heard('lost')).toEqual([]);
    return app.game.step.position.rules;
  };

  it('deals again at once if the app chose the deal and no move is made', () =>
    expect(rulesAfter(dealOf(1, {}, { dealt: true }))).toMatchObject({
      draw: 3,
      scoring: 'vegas',
    }));

  it('leaves a game under way, and a deal that the player chose', () => {
    expect(rulesAfter(dealOf(1, {}, { dealt: true }), ['s']).draw).toBe(1);
    expect(rulesAfter(dealOf(1)).draw).toBe(1);
  });
});

describe('New game', () => {
  it('names the loss of the ordinary game when it is pressed in the Daily', async () => {
    const app = openApp({ features: [newGame], solver });
    app.play('s');
    app.send('begin', { game: dealOf(2, {}, DAILY_KIND) });
    app.act('New game');
    expect(app.state.sheet.question.text()).toMatch(
      /other game under way will end, and count as lost/,
    );
    app.send('answer', { index: 0 });
    await settled();
    expect([app.state.slot, app.heard('lost')[0].game.start]).toEqual(['ordinary', 1]);
  });

  it('offers to go back to the game that it would end, if that is not on the table', async () => {
    const app = openApp({ features: [newGame], solver });
    app.play('s');
    app.send('begin', { game: dealOf(2, {}, { kind: { name: 'puzzle', number: 1 } }) });
    app.act('New game');
    app.send('answer', { index: 1 });
    await settled();
    expect([app.game.start, app.game.step.count, app.heard('lost')]).toEqual([1, 1, []]);
  });

  it('passes over the deals of results that arrive later, as from a backup', async () => {
    const preparing = vi.spyOn(Dealer.prototype, 'prepareSoon');
    const prepared = () => Promise.all(preparing.mock.results.map(({ value }) => value));
    const app = openApp({
      features: [newGame],
      solver,
      settings: { passes: 1, difficulty: 'easy' },
    });
    await prepared();
    const [left, ...played] = starterDeals({ ...DEFAULT_RULES, passes: 1 }, 'easy');
    for (const deal of played) addResult(loss({ deal }));
    await flushResults();
    app.controller.report({ type: 'records-changed' });
    await prepared();
    app.act('New game');
    expect(app.game.start).toBe(left);
  });

  it('says that a Daily under way is kept', () => {
    const app = openApp({ game: dealOf(2, {}, DAILY_KIND), features: [newGame], solver });
    app.play('s');
    app.act('New game');
    expect([app.state.slot, app.notice]).toEqual(['ordinary', 'Your Daily game is kept.']);
  });

  it('says what a Vegas hand comes to', () => {
    const app = openApp({ game: dealOf(1, { scoring: 'vegas' }), features: [newGame], solver });
    app.play('AS-f');
    app.act('New game');
    expect(app.state.sheet.question.text()).toContain('cash out this hand at −$47');
  });
});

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

describe('tips', () => {
  it('say why a move is refused, three times', async () => {
    const app = openApp({ features: [tips] });
    const notices = [];
    for (let time = 0; time < 4; time++) {
      app.tap(1);
      app.tap(1);
      if (time === 0) await vi.waitFor(() => expect(app.notice).toBeDefined());
      await settled();
      notices.push(app.notice);
      app.act('Dismiss');
    }
    expect(notices).toEqual([...Array(3).fill('That card has nowhere to go yet.'), undefined]);
  });

  it('offer one-tap play once, after several second taps', async () => {
    const app = openApp({ features: [tips] });
    const sendAces = (times) => {
      for (let time = 0; time < times; time++) {
        app.tap(2);
        app.tap(2);
        app.act('Undo');
      }
    };
    sendAces(6);
    await vi.waitFor(() => expect(app.notice).toContain('one tap'));
    app.act('Use one tap');
    expect([app.state.settings.autoMove, app.notice]).toEqual(['always', undefined]);
    app.send('change-settings', { change: { autoMove: 'off' } });
    sendAces(8);
    await settled();
    expect(app.notice).toBeUndefined();
  });
});
