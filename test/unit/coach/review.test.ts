import 'fake-indexeddb/auto';
import { describe, expect, it } from 'vitest';
import { stepOnShow } from '../../../src/app/state.ts';
import { cardCode } from '../../../src/engine/cards.ts';
import { hintedMoves } from '../../../src/engine/hinted.ts';
import { isOpen } from '../../../src/engine/kinds.ts';
import { TURN } from '../../../src/engine/moves.ts';
import { HINT } from '../../../src/features/hints/index.ts';
import { warnOfLosingMoves } from '../../../src/features/hints/warning.ts';
import * as feats from '../../../src/features/review/feats.ts';
import { readPlayFigures } from '../../../src/features/review/play-report.ts';
import { cardsIn } from '../../../src/features/review/reasons.ts';
import { flawlessWins, mistakesMade } from '../../../src/features/review/store.ts';
import { resultOf } from '../../../src/records/result.ts';
import { gameOf } from '../../../src/records/ended-game.ts';
import { playFairly } from '../../../src/solver/fair/hint.ts';
import { makeSavedGame, parseSavedGame } from '../../../src/storage/game-format.ts';
import { makeSavedEntry, parseSavedEntry } from '../../../src/storage/result-format.ts';
import { dealt } from '../advice/games.ts';
import { dealOf, TODAY } from '../controller/app.ts';
import { openWithSolver } from './app.ts';
import { HIDDEN_TWIN, LOST_AND_STALLED, STALLED, WRONG_TWIN } from './games.ts';

const open = ({ deal, rules, moves }, { game, ...more } = {}) =>
  openWithSolver({ game: dealOf(deal, rules, game), moves, ...more });

async function atQuestion(game = WRONG_TWIN) {
  const app = open(game);
  await app.review();
  app.press('Show me');
  await app.says('on the table?');
  return app;
}

const pointedAt = (app) => app.view().table.highlights.flatMap(({ card }) => card ?? []);

describe('Review', () => {
  it('says first that it is help, and opens on one sentence and one button', async () => {
    const app = open(WRONG_TWIN);
    app.act('Review');
    await app.until(() => app.state.sheet);
    expect([app.page(), app.game.aids]).toEqual([undefined, []]);
    app.send('answer', { index: 0 });
    await app.until(() => app.page()?.main.run);
    expect(app.page().text).toBe('This game could have been won until move 42.');
    expect([app.labels(), app.game.aids]).toEqual([['Show me', 'Graph'], ['review']]);
  });

  it('asks before it tells, takes back a wrong answer, and leaves the game alone', async () => {
    const app = await atQuestion();
    const { game } = app;
    expect(app.page().text).toMatch(/^You put the 7 of hearts on the 8 of clubs\./);
    app.answer('7H-5');
    await app.says('That is the move you made');
    expect(stepOnShow(app.state).count).toBe(41);
    app.answer('7D-5');
    await app.says('Yes, well found');
    expect(app.page().text).toContain('empties a column');
    expect(app.game).toBe(game);

    app.press('Play from here');
    expect([app.state.slot, app.game.step.last.move]).toEqual(['practice', '7D-5']);
    expect([app.state.games.ordinary.done, app.heard('lost')]).toEqual([game.done, []]);
  });

  it('gives a clue by the card alone', async () => {
    const app = await atQuestion();
    app.press('Give me a clue');
    expect(app.page().text).toBe('Think about the 7 of diamonds.');
    const clue = app.view().table.highlights.at(-1);
    expect([cardCode(clue.card), clue.pile]).toEqual(['7D', undefined]);
  });

  it('points out every card that it names, and plays the line to its payoff', async () => {
    const app = await atQuestion();
    app.press('Tell me');
    await app.says('empties a column');
    expect(pointedAt(app).toSorted()).toEqual(cardsIn(app.page().text).toSorted());
    app.press('Watch');
    const { steps } = app.state.mode.timeline;
    expect(steps.at(-1).last.move).toMatch(/^K.-1$/);
    expect(steps.length).toBeLessThanOrEqual(4);
  });

  it('finds the way on with the player', async () => {
    const app = await atQuestion(STALLED);
    expect(app.page().heading).toBe('A missed move');
  });

  it('words a past move as past, and says why the chance and the verdict differ', async () => {
    const app = open(HIDDEN_TWIN);
    await app.review();
    app.press('Graph');
    expect(app.page().heading).toBe('Move 3 lost the game');
    expect(app.page().text).toMatch(
      /^You put the jack of spades .* about \d*[05]%, but the hidden ones allow no win\.$/,
    );
    app.send('seek-replay', { index: 2 });
    expect(app.page().text).toMatch(
      /^You sent the ace of clubs up\. Chance of winning: about \d*[05]%, as estimated from the cards seen\.$/,
    );
  });

  it('of a deal with no win never gives a chance without saying so', async () => {
    const app = open({ deal: 1, moves: ['AS-f'] });
    await app.review();
    expect(app.page().text).toContain('could never be won');
    app.press('Graph');
    expect(app.page().text).toContain('no win');
  });

  it('says so when the game that is played on has no win', async () => {
    const app = open(LOST_AND_STALLED);
    await app.review();
    app.press('Graph');
    app.press('Play from here');
    await app.until(() => app.notice.includes('cannot be won from here'));
  });

  it('shows that it is thinking about a solution, and comes back from it', async () => {
    const app = open(HIDDEN_TWIN);
    await app.review();
    app.press('Graph');
    app.send('seek-replay', { index: 1 });
    app.press('Show solution');
    expect(app.page().text).toBe('Thinking…');
    await app.until(() => app.state.mode.timeline.caption(0) === 'Here is one way to win.');
    app.send('back');
    await app.until(() => app.page()?.chances);
    expect([app.state.mode.index, app.game.aids]).toEqual([1, ['review', 'solution']]);
  });

  it('keeps every card shown in a puzzle', async () => {
    const app = open(HIDDEN_TWIN, { game: { kind: { name: 'puzzle', number: 0 } } });
    await app.review();
    app.press('Show me');
    await app.says('Can you find a better move');
    app.press('Tell me');
    await app.says('Leave the jack of spades');
    app.press('Play from here');
    expect([isOpen(app.game), app.state.slot]).toEqual([true, 'practice']);
  });

  it('stays closed if it is closed before its answers come', async () => {
    const app = open(WRONG_TWIN, { game: { aids: ['undo'] } });
    app.act('Review');
    await new Promise((resolve) => app.controller.subscribe(() => app.page() && resolve()));
    app.send('back');
    await app.until(() => app.asked.some(({ name }) => name === 'judge'));
    await new Promise((resolve) => setTimeout(resolve, 20));
    expect(app.state.mode.kind).toBe('playing');
  });
});

it('a game, its saved form and its result know which moves were hinted', async () => {
  const app = open({ deal: 2, moves: [TURN] });
  await app.ask(HINT);
  app.play(app.game.plan[1]);
  app.play(TURN);
  const stored = JSON.parse(JSON.stringify(makeSavedEntry(resultOf(app.game, 1, TODAY))));
  const copies = [
    parseSavedGame(makeSavedGame(app.game)).value,
    gameOf(parseSavedEntry(stored).value),
  ];
  expect([app.game, ...copies].map(hintedMoves)).toEqual([[1], [1], [1]]);
});

it('the warning comes with the move that loses, takes it back, and is help', async () => {
  const features = [{ start: warnOfLosingMoves }];
  const app = open(
    { ...HIDDEN_TWIN, moves: ['TH-2', 'AC-f'] },
    { settings: { liveVerdict: true }, features },
  );
  await app.until(() => app.game.aids.includes('verdict'));
  expect(app.notice).toBeUndefined();
  app.play('JS-4');
  await app.until(() => app.notice === 'That move loses the game.');
  app.act('Take it back');
  expect(app.game.step.count).toBe(2);
});

describe('what is kept of a game', () => {
  const canned = { par: { verdict: 'unknown' } };

  it('is Sharp eye for a win with no mistake, unless it had help', async () => {
    let deal = 2;
    while (!playFairly(dealt(deal)).won) deal++;
    const { moves } = playFairly(dealt(deal));
    const [, app] = [['undo'], []].map((aids) =>
      open({ deal, moves }, { game: { aids }, features: [feats], canned }),
    );
    await app.until(() => flawlessWins.get(app.game.id));
    expect(await flawlessWins.ids()).toEqual([app.game.id]);
  });

  it('is its mistakes, of which Statistics names the commonest beside the wins', async () => {
    const app = open(WRONG_TWIN, { features: [feats] });
    const lost = resultOf(app.game, 1, TODAY);
    app.send('begin', { game: dealOf(3), ending: app.game });
    await app.until(() => mistakesMade.get(lost.id));
    expect(await mistakesMade.get(lost.id)).toContain('took-place');

    await mistakesMade.add('other', ['took-place', 'took-place', 'took-place']);
    const win = (id, aids) => ({ ...lost, id, kind: 'win', aids });
    const results = [
      lost,
      win('other', []),
      win('a', ['undo']),
      win('b', ['hint']),
      win('c', ['solution']),
    ];
    const figuresOf = (each) => readPlayFigures(app.services.solver, each);
    expect(await figuresOf(results)).toMatchObject({ games: 5, won: 2, commonest: 'took-place' });
    expect(await figuresOf(results.slice(1))).toBeUndefined();
    expect(await figuresOf([...results, ...Array(50).fill(win('d', []))])).toMatchObject({
      games: 50,
      won: 50,
      commonest: undefined,
    });
  });
});
