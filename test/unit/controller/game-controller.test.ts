import { expect, it, vi } from 'vitest';
import { handleRequests, has } from '../../../src/app/happenings.ts';
import { createGame } from '../../../src/engine/game.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { openApp, settled } from './app.ts';

it('shows a move at once, and tells the effects after the paint', () => {
  const paints = [];
  const app = openApp({ paints });
  app.play('s');
  expect([app.screen.view.figures.moves, app.heard('moved').length]).toEqual([1, 0]);
  paints.forEach((paint) => paint());
  expect(app.heard('moved')).toHaveLength(1);
});

it('waits for the paint too when an effect has moved the cards', () => {
  const paints = [];
  const turning =
    ({ controller }) =>
    (change) =>
      handleRequests(change, {
        hint: () => controller.send({ type: 'tap', tap: { pile: 'stock' } }),
      });
  const app = openApp({ paints, features: [turning] });
  app.act('hint');
  expect([app.screen.view.figures.moves, app.heard('moved').length]).toEqual([1, 0]);
  paints.forEach((paint) => paint());
  expect(app.heard('moved')).toHaveLength(1);
});

it('tells the effects at once when the page is hidden, as no paint will come', () => {
  const app = openApp({ paints: [] });
  app.play('s');
  app.send('visibility', { isHidden: true });
  expect(app.heard('changed')[0].game.step.count).toBe(1);
});

it('gives the page the same view when only the clock has moved', () => {
  const app = openApp();
  app.play('s');
  const { view } = app.screen;
  app.wait(1000);
  expect(app.screen.view).toBe(view);
  expect(app.screen.seconds).toBe(1);
});

it('tells the other effects when one fails', () => {
  vi.stubGlobal('reportError', vi.fn());
  const app = openApp({ features: [() => () => JSON.parse('{')] });
  const later = vi.fn();
  app.controller.addEffect(later);
  app.play('s');
  expect(later).toHaveBeenCalledOnce();
  expect(reportError).toHaveBeenCalledWith(expect.any(SyntaxError));
});

it('tells all at once when it must, even of cards that an effect moves', () => {
  const dealing =
    ({ controller }) =>
    (change) =>
      has(change, 'moved') &&
      controller.state.games.ordinary.step.count === 1 &&
      controller.send({ type: 'tap', tap: { pile: 'stock' } });
  const app = openApp({ paints: [], features: [dealing] });
  app.play('s');
  app.controller.tellEffects();
  expect(app.heard('moved')).toHaveLength(2);
});

it('keeps a win for the features, even if they fail to load at first', async () => {
  const app = openApp({ game: createGame('id', 26, WON_GAME.steps.at(-2)) });
  const heard = [];
  const load = vi
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue(() => [({ happenings }) => heard.push(...happenings)]);
  const loadFeatures = app.controller.startLater(load);
  app.play(WON_GAME.moves.at(-1));
  await settled();
  await loadFeatures();
  expect(heard.map(({ type }) => type)).toEqual(['started', 'won']);
});

it('keeps what the player asks for until the features have loaded, and tries a failed load again', async () => {
  const app = openApp();
  const heard = [];
  const load = vi
    .fn()
    .mockRejectedValueOnce(new Error('offline'))
    .mockResolvedValue(() => [({ happenings }) => heard.push(...happenings)]);
  await app.controller.startLater(load)();
  app.act('hint');
  await settled();
  app.act('verdict');
  expect(heard.map(({ type, action }) => action ?? type)).toEqual(['started', 'hint', 'verdict']);
  expect(load).toHaveBeenCalledTimes(2);
});
