import { describe, expect, it } from 'vitest';
import { update } from '../../../src/app/update.ts';
import { createGame, withAid } from '../../../src/engine/game.ts';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { replay } from '../../../src/engine/replay.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { makeSavedGame, parseSavedGame } from '../../../src/storage/game-format.ts';
import { unwrap } from '../../support/data.ts';
import { DAILY_KIND, dealOf, openApp, TODAY } from './app.ts';

const TWO_LEFT = 'Foundations: H-K C-K D-Q S-Q\nTalon:\nKD\nKS\n:\n:\n:\n:\n:\n';
const nearWin = () => ({
  ...createGame(
    'near',
    TWO_LEFT,
    unwrap(replay({ start: TWO_LEFT, rules: DEFAULT_RULES, moves: [] })),
  ),
  kind: { name: 'ordinary' },
});
/** A game as another tab would read it. */
const copyOf = (game) => unwrap(parseSavedGame(makeSavedGame(game)));
const STUCK = { text: () => 'No useful moves left.' };
const QUESTION = { heading: () => '', text: () => '', choices: [['yes', () => '']] };
const showPanel = (app, panel = 'menu') => app.send('show-panel', { request: { load: panel } });
const openReplay = (app, playing = false) => {
  const timeline = { game: app.game, steps: stepsTo(app.game.step) };
  app.send('open-replay', { timeline, index: 0, playing });
};

it('leaves the state that it is given as it was', () => {
  const { state } = openApp();
  const before = structuredClone(state);
  const { after } = update(
    state,
    { type: 'tap', tap: { pile: 'stock' } },
    { ms: 5, inputMs: 5, today: TODAY },
  );
  expect(state).toEqual(before);
  expect(movesTo(after.games.ordinary.step)).toEqual(['s']);
});

describe('the clock', () => {
  it('starts with the first move, and is not wound back by Undo', () => {
    const app = openApp();
    app.wait(5000);
    app.play('s');
    app.wait(2000);
    app.act('Undo');
    app.wait(1000);
    expect(app.screen.seconds).toBe(3);
  });

  it.each([
    ['a sheet', showPanel, (app) => app.send('close-sheet')],
    ['a replay', openReplay, (app) => app.send('close-replay')],
    [
      'a hidden page',
      (app) => app.send('visibility', { isHidden: true }),
      (app) => app.send('visibility', { isHidden: false }),
    ],
  ])('stops for %s, is saved then, and no move can be made', (_, stop, resume) => {
    const app = openApp();
    app.play('s');
    app.now.ms += 700;
    stop(app);
    expect(app.heard('changed').at(-1)).toMatchObject({
      isProgress: false,
      game: { elapsedMs: 700 },
    });
    app.wait(60_000);
    app.play('s');
    app.send('send-safe');
    resume(app);
    app.wait(300);
    expect(app.game).toMatchObject({ elapsedMs: 1000, step: { count: 1 } });
  });

  it('runs only for the game on the table', () => {
    const app = openApp();
    app.play('s');
    app.now.ms += 1500;
    app.send('begin', { game: dealOf(2, {}, DAILY_KIND) });
    app.play('s');
    app.wait(4000);
    app.act('Back to your other game');
    expect([app.state.games.ordinary.elapsedMs, app.state.games.daily.elapsedMs]).toEqual([
      1500, 4000,
    ]);
  });

  it.each([
    ['second by second', 1000],
    ['in one sleep', 8 * 3_600_000],
  ])('stops two minutes after the last input, %s, until the next', (_, stepMs) => {
    const app = openApp();
    app.now.inputMs = 0;
    app.play('s');
    while (app.now.ms < 200_000) app.wait(stepMs);
    expect([app.screen.seconds, app.heard('changed').at(-1).game.elapsedMs]).toEqual([
      120, 120_000,
    ]);
    app.now.inputMs = app.now.ms;
    app.play('s');
    app.wait(3000);
    expect(app.screen.seconds).toBe(123);
  });

  it('does not count a sleep that ends with an input', () => {
    const app = openApp();
    app.play('s');
    app.now.ms += 8 * 3_600_000;
    app.play('s');
    expect(app.screen.seconds).toBe(120);
  });

  it('tells of a new day once', () => {
    const app = openApp();
    app.now.today = '2026-03-02';
    app.wait(1);
    app.play('s');
    expect([app.heard('new-day').length, app.game.startedOn]).toEqual([1, '2026-03-02']);
  });
});

describe('a win', () => {
  it('is decided once, before the game is stored, and cannot be undone', () => {
    const app = openApp({ game: nearWin() });
    app.play('KD-f', 'KS-f');
    app.act('Undo');
    app.send('arrive', { games: { ordinary: copyOf(app.game) } });
    expect(app.heard('won', 'lost', 'changed').map(({ type }) => type)).toEqual([
      'changed',
      'won',
      'changed',
    ]);
    expect([app.state.mode.kind, app.game.step.count]).toEqual(['celebrating', 2]);
  });

  it('comes when Finish it is pressed, and its moves are then shown one by one', () => {
    const app = openApp({ game: nearWin() });
    app.send('outlook', { step: app.game.step, finish: ['KD-f', 'KS-f'] });
    app.act('Finish it');
    expect([app.heard('won').length, app.screen.view.figures.moves]).toEqual([1, 1]);
    app.send('finish-step');
    expect([app.state.mode.kind, app.screen.view.figures.moves]).toEqual(['finishing', 2]);
    app.send('finish-step');
    expect(app.state.mode.kind).toBe('celebrating');
  });

  it('waits for the moves of Finish it that fit the position', () => {
    const app = openApp({ game: nearWin() });
    app.send('outlook', { step: app.game.step, finish: ['KD-f', 'KS-f'] });
    app.play('KS-f');
    expect(app.screen.view.canFinish).toBe(true);
    app.act('Finish it');
    expect(app.heard('won')).toEqual([]);
    app.send('outlook', { step: app.game.step, finish: ['KD-f'] });
    expect(movesTo(app.heard('won')[0].game.step)).toEqual(['KS-f', 'KD-f']);
  });
});

describe('a game under way', () => {
  it.each(['ordinary', 'tryout'])(
    'is lost only to a game that names it as it stands (%s)',
    (name) => {
      const [first, next] = [1, 2].map((number) => dealOf(number, {}, { kind: { name } }));
      const app = openApp({ game: first });
      app.play('s');
      const asked = app.game;
      app.play('s');
      app.send('begin', { game: next });
      app.send('begin', { game: next, ending: asked });
      app.send('restart', { game: asked, nextId: 'next' });
      expect([app.game.step.count, app.heard('lost')]).toEqual([2, []]);
      app.send('begin', { game: next, ending: app.game });
      expect([app.game.start, app.heard('lost').map(({ game }) => game.id)]).toEqual([
        2,
        [asked.id],
      ]);
    },
  );

  it.each([
    ['daily', DAILY_KIND],
    ['puzzle', { kind: { name: 'puzzle', number: 3 } }],
    ['practice', { kind: { name: 'lesson' } }],
  ])('is kept beside a game in the %s slot', (slot, kind) => {
    const app = openApp();
    app.play('s');
    app.send('begin', { game: dealOf(2, {}, kind) });
    expect(app.state.slot).toBe(slot);
    app.act('Back to your other game');
    expect([app.game.start, app.game.step.count, app.heard('lost')]).toEqual([1, 1, []]);
  });

  it('goes on through a Restart, and is no loss when a backup takes its place', () => {
    const app = openApp();
    app.play('s');
    const { id } = app.game;
    app.send('restart', { game: app.game, nextId: 'next' });
    expect(app.game).toMatchObject({ id, aids: ['restart'], elapsedMs: 0, step: { count: 0 } });
    app.send('restore', { game: dealOf(2) });
    expect([app.game.start, app.heard('lost')]).toEqual([2, []]);
  });

  it.each([
    [1, ['solution']],
    [2, []],
  ])('keeps help from before the first move of deal 1 when deal %i opens', (number, aids) => {
    const app = openApp({ game: withAid(dealOf(1), 'solution') });
    app.send('begin', { game: dealOf(number) });
    expect(app.game.aids).toEqual(aids);
  });
});

describe('cashing out', () => {
  it('ends a Vegas game once, and the next deal asks nothing', () => {
    const app = openApp({ game: dealOf(1, { scoring: 'vegas' }) });
    app.play('AS-f');
    app.send('cash-out');
    app.send('cash-out');
    app.act('Undo');
    app.play('AH-f');
    expect(app.game.step.score).toBe(-47);
    app.send('begin', { game: dealOf(2) });
    expect([app.game.start, app.heard('lost').length]).toEqual([2, 1]);
  });

  it('settles a challenge, which a Restart does not bring back', () => {
    const challenge = { score: 208, moves: 100 };
    const app = openApp({ game: dealOf(1, { scoring: 'vegas' }, { challenge }) });
    app.play('s');
    app.send('cash-out');
    app.send('restart', { game: app.game, nextId: 'next' });
    expect([app.game.id, app.game.challenge]).toEqual(['next', undefined]);
  });

  it('leaves no hidden notice for Dismiss to act on', () => {
    const app = openApp({ game: dealOf(1, { scoring: 'vegas' }) });
    app.play('s');
    app.send('cash-out');
    app.send('outlook', { step: app.game.step, stuck: STUCK });
    app.send('say-ending', { notice: { text: () => 'You cashed out.' } });
    app.send('warn', { notice: { text: () => 'A warning.' } });
    app.act('Dismiss');
    expect(app.notice).toBe('You cashed out.');
  });

  it('is not for a Standard game', () => {
    const app = openApp();
    app.play('s');
    app.send('cash-out');
    expect(app.heard('lost')).toEqual([]);
  });
});

describe('a question', () => {
  it.each([
    ['moves on', (game) => ({ ...game, done: { text: 's.s' } })],
    ['is replaced', () => dealOf(2)],
  ])('is withdrawn when its game %s in another tab', async (_, change) => {
    const app = openApp();
    app.play('s');
    const answer = app.controller.ask(QUESTION, app.game);
    app.send('arrive', { games: { ordinary: change(app.game) } });
    app.send('answer', { index: 0 });
    expect([await answer, app.state.sheet]).toEqual([undefined, undefined]);
  });

  it('stands when only the clock has moved there', async () => {
    const app = openApp();
    app.play('s');
    const answer = app.controller.ask(QUESTION, app.game);
    app.send('arrive', { games: { ordinary: { ...copyOf(app.game), elapsedMs: 9000 } } });
    app.send('answer', { index: 0 });
    expect([await answer, app.screen.seconds, app.heard('moved').length]).toEqual(['yes', 9, 1]);
  });
});

describe('advice', () => {
  const notice = { text: () => 'Try this.' };

  it('is shown, counts as help, and goes with the next move', () => {
    const app = openApp();
    app.send('advise', { step: app.game.step, notice, aid: 'hint' });
    expect([app.notice, app.game.aids]).toEqual(['Try this.', ['hint']]);
    app.play('s');
    expect(app.notice).toBeUndefined();
  });

  it.each([
    ['a move', (app) => app.play('s')],
    ['a replay has opened', openReplay],
  ])('is dropped after %s', (_, interrupt) => {
    const app = openApp();
    app.play('s');
    const { step } = app.game;
    interrupt(app);
    const { game } = app;
    app.send('advise', { step, notice, aid: 'hint' });
    app.send('rewind', { step, notice, count: 0 });
    expect([app.game, app.state.cues.notice]).toEqual([game, undefined]);
  });

  it('rewinds, and one Redo returns all the way', () => {
    const app = openApp();
    app.play('s', 's', 's');
    app.send('rewind', { step: app.game.step, count: 1 });
    expect([app.game.step.count, app.game.aids]).toEqual([1, ['rewind']]);
    app.act('Redo');
    expect(app.game.step.count).toBe(3);
  });

  it('keeps a dismissed no-moves notice away while the stock is turned', () => {
    const app = openApp();
    const look = () => app.send('outlook', { step: app.game.step, stuck: STUCK });
    look();
    expect(app.notice).toBe('No useful moves left.');
    app.act('Dismiss');
    app.play('s');
    look();
    expect(app.notice).toBeUndefined();
    app.act('Undo');
    look();
    expect(app.notice).toBe('No useful moves left.');
  });
});

describe('the table', () => {
  it('plays Auto-play’s cards in the same turn as the move', () => {
    const app = openApp({ settings: { autoPlay: true } });
    app.play('s');
    expect(movesTo(app.game.step)).toEqual(['s', 'AS-f', 'AH-f']);
    app.act('Undo');
    expect(app.game.step.count).toBe(0);
  });

  it('shows the last move after Undo and on coming back, but not after a move', () => {
    const app = openApp();
    const lastMove = () => app.screen.view.table.lastMove?.kind;
    app.play('AS-f', 's');
    expect(lastMove()).toBeUndefined();
    app.send('visibility', { isHidden: false });
    expect(lastMove()).toBe('turn');
    app.act('Undo');
    expect(lastMove()).toBe('card');
  });

  it('closes a sheet and then a replay on Back, pausing the replay under the sheet', () => {
    const app = openApp();
    app.play('s', 's');
    openReplay(app, true);
    showPanel(app);
    app.send('back');
    expect([app.state.sheet, app.state.mode]).toMatchObject([undefined, { playing: false }]);
    app.send('back');
    expect(app.state.mode.kind).toBe('playing');
  });

  it('goes back through the panels that led to one', () => {
    const app = openApp();
    for (const panel of ['menu', 'help', 'settings', 'help']) showPanel(app, panel);
    app.send('previous-panel');
    expect(app.heard('panel-wanted').at(-1).request.load).toBe('menu');
  });
});
