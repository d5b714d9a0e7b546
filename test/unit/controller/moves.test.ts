import { describe, expect, it } from 'vitest';
import { highlightOf } from '../../../src/app/asking.ts';
import { beatsOf } from '../../../src/app/beats.ts';
import { parseCard } from '../../../src/engine/cards.ts';
import { sourceOf } from '../../../src/engine/moves.ts';
import { isAllFaceUp } from '../../../src/engine/position.ts';
import { movesTo } from '../../../src/engine/record.ts';
import { patternOf } from '../../../src/features/sound/haptics.ts';
import { cuesOf } from '../../../src/features/sound/playing.ts';
import { RECIPES } from '../../../src/features/sound/sound-recipes.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { dealOf, openApp } from './app.ts';

function tap(app, code) {
  const card = parseCard(code);
  app.send('tap', { tap: { pile: sourceOf(app.game.step.position, card), card } });
}

/** The changes that some play makes. */
function changesOf(app, play) {
  const changes = [];
  app.controller.subscribe((change) => changes.push(change));
  play();
  return changes;
}

const heard = (app, play) => changesOf(app, play).flatMap((change) => cuesOf(change, 1));
const names = (cues) => cues.map(({ name }) => name);
const wonGame = (settings) => openApp({ game: dealOf(26, { draw: 3 }), settings });

describe('one-tap play', () => {
  it('shakes a card that cannot move, and moves the next that can', () => {
    const app = openApp({ game: dealOf(2715), settings: { autoMove: 'always' } });
    for (const code of ['9S', 'AC', '6H']) tap(app, code);
    expect(app.heard('refused', 'lifted').map(({ refusal }) => refusal?.card)).toEqual([
      parseCard('9S'),
    ]);
    expect(movesTo(app.game.step).map((move) => move.slice(0, 2))).toEqual(['AC', '6H']);
  });

  it.each(['always', 'off'])('sends a hinted card where the hint says, when %s', (autoMove) => {
    const made = [false, true].map((isHinted) => {
      const app = openApp({ game: dealOf(38), settings: { autoMove } });
      app.play(...'AH-f.s.s.s.s.s.7S-2.6D-2.s.AS-f.s.s.s.2H-f.s.4S-5'.split('.'));
      const { step } = app.game;
      const highlights = [highlightOf(step.position, '3H-5', 'hint')];
      if (isHinted) app.send('advise', { step, highlights });
      while (app.game.step === step) tap(app, '3H');
      return app.game.step.last.move;
    });
    expect(made).toEqual(['3H-f', '3H-5']);
  });
});

describe('the cost of a recycle', () => {
  const costAfter = (rules, moves, settings) => {
    const app = openApp({ game: dealOf(26, rules), settings });
    app.play(...moves);
    const early = app.screen.view.table.recycleCost;
    while (app.game.step.position.stock.length > 0) app.play('s');
    const [{ score }, shown] = [app.game.step, app.screen.view.table.recycleCost];
    if (shown) app.play('s');
    expect([early, score - app.game.step.score]).toEqual([0, shown]);
    return shown;
  };
  const opening = WON_GAME.moves.slice(0, 5);

  it('is shown once the stock is empty, and is what is then paid', () => {
    expect(costAfter({ draw: 3 }, opening)).toBe(20);
    expect(costAfter({ draw: 1 }, opening)).toBe(30);
  });

  it('is not shown in Vegas, with no pass left, or with the score hidden', () => {
    expect(costAfter({ scoring: 'vegas' }, opening)).toBe(0);
    expect(costAfter({ passes: 1 }, opening)).toBe(0);
    expect(costAfter({}, opening, { showScore: false })).toBe(0);
  });
});

describe('what is heard', () => {
  it('tells a landing, a turn, a recycle, a refusal, an Undo and a lift apart', () => {
    const app = wonGame();
    const of = (play) => names(heard(app, play));
    expect(of(() => tap(app, 'AS'))).toEqual([]);
    expect(of(() => tap(app, 'AS'))).toEqual(['foundation', 'flip']);
    expect(of(() => app.play('TH-2'))).toEqual(['place', 'flip']);
    expect(of(() => app.send('undo'))).toEqual(['place']);
    expect(of(() => app.send('drop', { card: parseCard('TH'), pile: 'column-1' }))).toEqual([
      'refuse',
    ]);
    expect(of(() => app.play(...Array(9).fill('s')))).toEqual([
      ...Array(8).fill('flip'),
      'recycle',
    ]);
  });

  it('marks the last hidden card once, each finished suit, and then the win', () => {
    const app = wonGame();
    const last = WON_GAME.steps.findIndex(({ position }) => isAllFaceUp(position));
    const special = (moves) =>
      names(heard(app, () => app.play(...moves))).filter((name) => /last|suit|win/.test(name));
    expect(special(WON_GAME.moves.slice(0, last - 1))).toEqual([]);
    expect(special([WON_GAME.moves[last - 1]])).toEqual(['last-flip']);
    expect(special(WON_GAME.moves.slice(last))).toEqual([...Array(4).fill('suit'), 'win']);
  });

  it('rises in pitch with each card of a foundation', () => {
    const app = wonGame();
    const pitches = [];
    for (const move of WON_GAME.moves) {
      const [cue] = heard(app, () => app.play(move));
      if (move.endsWith('S-f'))
        pitches.push(RECIPES[cue.name](cue).find(({ kind }) => kind === 'tone').pitch[0]);
    }
    expect(new Set(pitches).size).toBe(13);
    expect(pitches).toEqual(pitches.toSorted((a, b) => a - b));
  });

  it('falls, with its vibration, as the card lands', () => {
    const app = wonGame({ autoMove: 'always' });
    const change = changesOf(app, () => tap(app, 'TH')).at(-1);
    const [usual, still] = [1, 0].map((pace) => cuesOf(change, pace));
    expect(usual.map(({ ms }) => ms)).toEqual([202.5, 295]);
    expect(patternOf(usual)).toEqual([0, 203, 10, 82, 6]);
    expect(still.map(({ ms }) => ms)).toEqual([0, 0]);
  });
});

it('floats points that add up to the score', () => {
  const app = wonGame();
  const beats = changesOf(app, () => app.play(...WON_GAME.moves)).flatMap(beatsOf);
  expect(beats.reduce((sum, { points = 0 }) => sum + points, 0)).toBe(WON_GAME.end.score);
});
