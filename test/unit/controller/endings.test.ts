import 'fake-indexeddb/auto';
import { expect, it, vi } from 'vitest';
import { openStep } from '../../../src/features/journey/for-sheets.ts';
import { suppliedEnding } from '../../../src/features/result/endings.ts';
import { usualEnding } from '../../../src/features/result/usual-ending.ts';
import { journeyStep } from '../../../src/solver/journey/steps.ts';
import { dailyOf } from '../../support/dailies.ts';
import { dealOf, openApp, TODAY } from './app.ts';

vi.stubGlobal('reportError', (error) => expect.unreachable(error));

const cardOf = async ({ game, state, services }) => ({
  ...usualEnding(game, state, {}),
  ...(await suppliedEnding({ ...services, game })),
});

it.each([
  ['only turns of the stock', () => [8, Array(75).fill('s')]],
  ['a win', () => [dailyOf(TODAY).number, dailyOf(TODAY).moves]],
])('the card after %s has time, moves and score, and rates no play', async (_, played) => {
  const [number, moves] = played();
  const app = openApp({ game: dealOf(number) });
  app.play(...moves);
  const { figures, lines } = await cardOf(app);
  expect(figures.map(([label]) => label)).toEqual(['Time', 'Moves', 'Score']);
  expect(lines.join()).not.toContain('%');
});

it('the card after the first lesson leads on, and not back to a game never begun', async () => {
  const app = openApp();
  await openStep(app.controller, 1);
  app.play(...journeyStep(1).line);
  const { main, others } = await cardOf(app);
  expect(main.label()).toBe('Next step');
  expect(others.map(({ label }) => label())).not.toContain('Back to your other game');
});
