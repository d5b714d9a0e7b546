import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { HINT, REWIND, VERDICT } from '../../../src/features/hints/index.ts';
import { result } from '../../../src/features/result/index.ts';
import * as feats from '../../../src/features/review/feats.ts';
import { SOLUTION } from '../../../src/features/review/index.ts';
import { watch } from '../../../src/features/review/replay.ts';
import { stepOnShow } from '../../../src/app/state.ts';
import { TURN } from '../../../src/engine/moves.ts';
import { movesTo, stepsTo } from '../../../src/engine/record.ts';
import { followHints, hint } from '../../../src/solver/advice/hint.ts';
import { review as findLoss } from '../../../src/solver/advice/review.ts';
import { playAsBeginner } from '../../support/beginner.ts';
import { coachCounts } from '../../../src/features/review/store.ts';
import { describeHint } from '../../../src/text/hints.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { dealt, wins } from '../advice/games.ts';
import { dealOf, settled } from '../controller/app.ts';
import { openWithSolver } from './app.ts';

const ADVICE = { hint: HINT, verdict: VERDICT, rewind: REWIND };
const DRAW_3 = { draw: 3 };

/** A game that could be won, and then could not. */
function thrownAway() {
  for (let number = 2; ; number++) {
    const end = playAsBeginner(dealt(number, DRAW_3), 1);
    const { kind, index } = findLoss(end);
    const moves = movesTo(end);
    if (kind === 'losing-move' && index > 3 && moves[index] !== TURN)
      return { number, moves, index };
  }
}
const LOST = thrownAway();

const open = (options) =>
  openWithSolver({ game: dealOf(LOST.number, DRAW_3), moves: LOST.moves, ...options });

describe('advice', () => {
  it('rewinds to the move that lost, names its cards, and Redo returns', async () => {
    const app = open();
    const { step } = app.game;
    expect(await app.ask(ADVICE.rewind)).toMatch(/The move that lost it: \w+ of \w+ (on|to) /);
    expect(app.game.step.count).toBe(LOST.index);
    expect(wins(stepsTo(step)[0].position, app.game.plan)).toBe(true);
    app.act('Redo');
    expect(app.game.step.position).toEqual(step.position);
  });

  it.each(['rewind', 'hint'])(
    'drops the %s of a try-out when its game comes back',
    async (action) => {
      const app = open();
      const real = app.game;
      app.send('begin', { game: { ...real, id: 'try', kind: { name: 'tryout' } } });
      app.act(ADVICE[action]);
      app.act('Back to your other game');
      await app.ask(ADVICE.verdict);
      expect([app.game.id, app.game.step, app.game.aids]).toEqual([
        real.id,
        real.step,
        ['verdict'],
      ]);
    },
  );

  it('tells the fair hint of the move that Rewind named', async () => {
    const app = open({ settings: { hints: 'fair' } });
    await app.ask(ADVICE.rewind);
    await app.ask(ADVICE.hint);
    expect(app.asked.at(-1).query.told.losing).toEqual([LOST.moves.slice(0, LOST.index + 1)]);
  });

  it('finds the next hints ahead for three moves after one, and shows the same hint', async () => {
    const app = open({ game: dealOf(2), moves: [TURN] });
    const askedAt = () =>
      app.asked.flatMap(({ name, query }) => (name === 'hint' ? query.record.moves.length : []));
    await app.ask(ADVICE.hint);
    app.play(TURN);
    await app.until(() => askedAt().length === 2);
    const early = await app.ask(ADVICE.hint);
    expect(askedAt()).toEqual([1, 2]);
    expect(early).toBe(describeHint(hint(app.game.step, app.asked.at(-1).query.plan)));
    for (let turn = 0; turn < 5; turn++) {
      app.play(TURN);
      await settled();
    }
    expect(askedAt()).toEqual([1, 2, 3, 4, 5]);
  });

  it('gives no fair hint beside the no-moves notice', async () => {
    const { moves } = followHints(dealt(1));
    const app = open({ game: dealOf(1), moves, settings: { hints: 'fair' } });
    app.act('Hint');
    await app.until(() => app.notice);
    expect(app.notice).toContain('No useful moves left.');
    expect(app.view().table.highlights).toBeUndefined();
  });

  it('keeps the win that a verdict found, for the hints', async () => {
    const app = open({ moves: [TURN] });
    expect(await app.ask(ADVICE.verdict)).toBe('This game can still be won.');
    expect(app.game.plan[0]).toBe(TURN);
    expect(wins(stepsTo(app.game.step)[0].position, app.game.plan)).toBe(true);
  });

  it.each(['hint', 'verdict', 'rewind'])(
    'drops the answer to %s once the player has moved',
    async (action) => {
      const app = open({ moves: [TURN] });
      app.act(ADVICE[action]);
      app.play(TURN);
      await app.ask(ADVICE.verdict).then(() => app.act('Dismiss'));
      expect([app.notice, app.view().table.highlights, app.game.aids]).toEqual([
        undefined,
        undefined,
        ['verdict'],
      ]);
    },
  );

  it('gives the real cause when no worker starts', async () => {
    const app = open({ moves: [TURN] });
    app.workers.fail = true;
    for (const action of ['hint', 'verdict', 'rewind'])
      expect(await app.ask(ADVICE[action])).toContain('could not be loaded');
    await app.review();
    expect(app.page().text).toContain('could not be loaded');
  });
});

describe('Show solution', () => {
  it('shows the solution of the game on show, not of the one on the table', async () => {
    const app = open({ game: dealOf(2), moves: [TURN] });
    void watch(app.services, { ...dealOf(26, DRAW_3), step: WON_GAME.end });
    app.act(SOLUTION);
    await app.until(() => app.state.mode.timeline.caption(0) === 'Here is one way to win.');
    expect(stepOnShow(app.state).position).toEqual(WON_GAME.start);
    expect(app.game.aids).toEqual([]);
  });
});

describe('at the end of a game', () => {
  it('the next deal comes at once, with a notice that leads to the result', async () => {
    const app = open({ features: [await result.later()] });
    const ending = app.game;
    app.send('begin', { game: dealOf(3), ending });
    expect([app.game.start, app.state.sheet]).toEqual([3, undefined]);
    expect(app.notice).toMatch(/^Last game: \d+ of 52 cards on the foundations$/);
    app.act(app.view().notice.buttons[0]);
    expect(app.heard('panel-wanted')[0].request).toMatchObject({
      game: { id: ending.id },
    });
    app.play(TURN);
    expect(app.notice).toBeUndefined();
  });

  it('a win is counted against the computer and par, unless hints were used', async () => {
    const canned = {
      'fair-game': { position: WON_GAME.start },
      par: { verdict: 'winnable', line: WON_GAME.moves },
    };
    const win = (aids) =>
      open({
        game: dealOf(26, DRAW_3, { aids }),
        moves: WON_GAME.moves,
        canned,
        features: [feats],
      });
    expect(win(['hint']).asked.map(({ name }) => name)).toEqual(['review']);
    const app = win(['undo']);
    await app.until(async () => (await coachCounts()).pars > 0);
    expect(await coachCounts()).toMatchObject({ upsets: 1, pars: 1 });
  });
});
