import { expect, it } from 'vitest';
import { restart } from '../../../src/engine/game.ts';
import { openTab } from './tab.ts';

/** Two tabs on one game. The clock has then run on in the first, with no move. */
async function afterThinking(ms) {
  const first = await openTab();
  first.turn();
  await first.games.saved();
  const second = await openTab();
  first.clock.set(ms, false);
  first.clock.onTick();
  await first.games.saved();
  return [first, second];
}

it('a tab that is shown takes over the time that passed in another', async () => {
  const [, second] = await afterThinking(90_000);
  await second.saver.refresh();
  expect(second.games.current.elapsedMs).toBe(90_000);
});

it('the time in another tab does not undo a Restart that is yet to be written', async () => {
  const [, second] = await afterThinking(180_000);
  void second.saver.refresh();
  second.games.put(restart(second.games.current, 'unused'));
  await second.games.saved();
  expect((await openTab()).games.current).toMatchObject({ elapsedMs: 0, step: { count: 0 } });
});

it('a tab does not take its own clock for news', async () => {
  const [first] = await afterThinking(270_000);
  const { step } = first.games.current;
  await first.saver.refresh();
  expect(first.games.current.step).toBe(step);
});
