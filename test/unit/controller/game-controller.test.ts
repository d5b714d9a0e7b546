import { expect, it, vi } from 'vitest';
import { dealOf, openApp } from './app.ts';

it('shows a move at once, and tells the effects after the paint', () => {
  const paints = [];
  const app = openApp({ paints });
  app.play('s');
  expect([app.screen.view.figures.moves, app.heard('moved').length]).toEqual([1, 0]);
  paints.forEach((paint) => paint());
  expect(app.heard('moved')).toHaveLength(1);
});

it('holds the effects back through a tick or an answer that comes before the paint', () => {
  const paints = [];
  const app = openApp({ paints });
  app.play('s');
  app.wait(5);
  app.send('outlook', { step: app.game.step });
  expect(app.heard('moved')).toEqual([]);
  paints.forEach((paint) => paint());
  expect(app.heard('moved')).toHaveLength(1);
});

it('waits for the paint too when an effect has moved the cards', () => {
  const paints = [];
  const app = openApp({ paints });
  paints.shift()();
  app.controller.on(['new-day'], () => app.play('s'));
  app.controller.report({ type: 'new-day' });
  expect([app.screen.view.figures.moves, app.heard('moved').length]).toEqual([1, 0]);
  paints.forEach((paint) => paint());
  expect(app.heard('moved')).toHaveLength(1);
});

it('tells the effects at once while the page is hidden, as no paint will come', () => {
  const app = openApp({ paints: [] });
  app.play('s');
  app.send('visibility', { isHidden: true });
  expect(app.heard('changed')[0].game.step.count).toBe(1);
  app.send('arrive', { games: { ordinary: dealOf(2) } });
  expect(app.heard('other-game')).toHaveLength(1);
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
  const app = openApp();
  app.controller.on(['moved'], () => JSON.parse('{'));
  const later = vi.fn();
  app.controller.on(['moved'], later);
  app.play('s');
  expect(later).toHaveBeenCalledOnce();
  expect(reportError).toHaveBeenCalledWith(expect.any(SyntaxError));
});

it('tells all at once when it must, even of cards that an effect moves', () => {
  const app = openApp({ paints: [] });
  app.controller.on(['moved'], () => app.game.step.count === 1 && app.play('s'));
  app.play('s');
  app.controller.tellEffects();
  expect(app.heard('moved')).toHaveLength(2);
});

it('tells an effect that it has started, and only of the changes made since', () => {
  const paints = [];
  const app = openApp({ paints });
  app.play('s');
  const heard = [];
  const left = new AbortController();
  app.controller.subscribe(({ happenings }) => heard.push(...happenings), left.signal);
  app.controller.tellEffects();
  app.play('s');
  left.abort();
  app.controller.tellEffects();
  expect(heard).toEqual([{ type: 'started' }]);
});

it('runs an action only while it is enabled, and closes the sheet unless it opens a panel', () => {
  const app = openApp();
  const run = vi.fn();
  app.send('show-panel', { request: {} });
  app.act({ run, isEnabled: () => false });
  app.act({ run, opensPanel: true });
  expect([run.mock.calls.length, app.state.sheet?.kind]).toEqual([1, 'panel']);
  app.act({ run, game: 'named' });
  expect([run.mock.calls[1][1], app.state.sheet]).toEqual(['named', undefined]);
});
