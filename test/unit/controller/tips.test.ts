import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { CASH_OUT } from '../../../src/features/new-game/index.ts';
import * as tips from '../../../src/features/tips/tips.ts';
import { dealOf, openApp, settled } from './app.ts';

const tapStock = (app) => app.send('tap', { tap: { pile: 'stock' } });
const WHOLE_STOCK = Array(24).fill('s');

it('says why a move is refused, three times', async () => {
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

it('offers one-tap play once, counting two-tap moves by either route', async () => {
  const app = openApp({ features: [tips] });
  const sendAces = (times) => {
    for (let time = 0; time < times; time++) {
      app.tap(2);
      if (time % 2) app.tap(2);
      else app.send('tap', { tap: { pile: 'foundation-1' } });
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

it('names the cost of another pass beforehand, and that is what it costs', async () => {
  const app = openApp({ features: [tips] });
  app.play('AS-f', 'AH-f', ...WHOLE_STOCK);
  await vi.waitFor(() => expect(app.notice).toContain('will cost 30 points'));
  const { score } = app.game.step;
  tapStock(app);
  expect(score - app.game.step.score).toBe(30);
});

it('takes the place of no notice that offers a way on', async () => {
  const app = openApp({ features: [tips] });
  app.play('s');
  app.send('advise', { step: app.game.step, notice: { text: () => 'Lost', buttons: [CASH_OUT] } });
  const refuse = () =>
    app.send('drop', { card: app.game.step.position.columns[0].up[0], pile: 'foundation-1' });
  // Each of its three times is still there afterwards.
  for (let time = 0; time < 3; time++) refuse();
  await new Promise((resolve) => setTimeout(resolve, 100));
  expect(app.notice).toBe('Lost');
  app.act('Dismiss');
  refuse();
  await vi.waitFor(() => expect(app.notice).toBe('A foundation starts with an Ace.'));
});

describe('the spent stock in Vegas', () => {
  function spent() {
    const app = openApp({ game: dealOf(1, { scoring: 'vegas', passes: 1 }), features: [tips] });
    app.play(...WHOLE_STOCK);
    return app;
  }

  it('offers Cash out every time', () => {
    const app = spent();
    for (let time = 0; time < 5; time++) {
      tapStock(app);
      expect(app.screen.view.notice.buttons).toEqual([CASH_OUT]);
      app.act('Dismiss');
    }
  });

  it('keeps the no-moves notice, and brings it back', async () => {
    const app = spent();
    const stuck = { text: () => 'Stuck', buttons: [CASH_OUT] };
    app.send('outlook', { step: app.game.step, stuck });
    tapStock(app);
    await settled();
    expect(app.notice).toBe('Stuck');
    app.act('Dismiss');
    tapStock(app);
    expect(app.notice).toBe('Stuck');
  });
});
