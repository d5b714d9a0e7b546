import { expect, it } from 'vitest';
import { succeed } from '../../../src/engine/problems.ts';
import { hinterOf } from '../../../src/features/hints/hint.ts';
import { dealtGame } from '../../../src/features/new-game/dealing.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';
import { Proofs } from '../../../src/solver/advice/proofs.ts';
import { parseSavedGame, makeSavedGame } from '../../../src/storage/game-format.ts';
import { dealOf, openApp } from '../controller/app.ts';

/** The name of the query that a game's hint comes from, once the game has been saved and read. */
async function hintQueryFor(saved, settings) {
  const game = parseSavedGame(makeSavedGame(saved)).value;
  const asked = [];
  async function attempt(name) {
    asked.push(name);
    return succeed({ move: 's', reason: { kind: 'turn' }, verdict: 'unknown' });
  }
  const solver = { proofs: new Proofs(), attempt };
  const app = openApp({ game, solver, settings: { hints: 'fair', ...settings } });
  await hinterOf(app.services)(app.game);
  // A hint that peeks against the setting says so.
  expect(app.notice.includes('peeks')).toBe(asked.includes('hint'));
  return asked.join();
}

const chosen = dealtGame(DEFAULT_SETTINGS, { deal: 8, grade: 'easy' });

it.each([
  ['this player chose', chosen, {}, 'fair-hint'],
  ['nobody chose', dealOf(8), {}, 'fair-hint'],
  ['a release chose', { ...chosen, edition: undefined }, {}, 'hint'],
  ['other weights chose', { ...chosen, edition: 'abc123' }, {}, 'hint'],
  [
    'was never said to be fair',
    { ...chosen, edition: undefined },
    { fairOnly: false },
    'fair-hint',
  ],
])(
  'with fair hints on, keeps a promised win on a deal that %s',
  async (_, game, settings, query) => {
    expect(await hintQueryFor(game, settings)).toBe(query);
  },
);
