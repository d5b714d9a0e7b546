import { expect, test } from 'vitest';
import { isPlayedHere, useOf } from '../../src/features/install/updating.ts';
import { firstState } from '../../src/app/state.ts';
import { update } from '../../src/app/update.ts';
import { createGame } from '../../src/engine/game.ts';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.ts';
import { stepOf } from '../support/data.ts';

const NOW = { today: '2026-03-10', ms: 0, inputMs: 0 };
const TURN = { type: 'tap', tap: { pile: 'stock' } };
const panel = (name) => ({ type: 'show-panel', request: {}, isReadOnly: name === 'statistics' });
const pressing = (action) => ({ type: 'report', happening: { type: 'acted', action } });
const gameOf = (deal) => createGame(`game-${deal}`, deal, stepOf(`deal=${deal}`));
const startWith = (game) =>
  firstState(game, { games: {}, settings: DEFAULT_SETTINGS, isHidden: false, today: NOW.today });
const turned = (game) => update(startWith(game), TURN, NOW).after.games.ordinary;

const FRESH = gameOf(1);
const UNDER_WAY = turned(FRESH);
const MOVED_ELSEWHERE = { type: 'arrive', games: { ordinary: turned(UNDER_WAY) } };

test.each([
  ['a fresh deal', FRESH, [], 'idle'],
  ['a move', FRESH, [TURN], 'busy'],
  ['a reload in mid-game', UNDER_WAY, [], 'idle'],
  ['a move after that reload', UNDER_WAY, [TURN], 'busy'],
  ['a move, and then one in another tab', FRESH, [TURN, MOVED_ELSEWHERE], 'idle'],
  [
    'a move, and then a new game',
    FRESH,
    [TURN, { type: 'begin', game: gameOf(2), ending: UNDER_WAY }],
    'idle',
  ],
  ['Statistics', UNDER_WAY, [panel('statistics')], 'reading'],
  ['a press of Menu', UNDER_WAY, [pressing({ opensPanel: true })], 'idle'],
  ['a press of Hint', UNDER_WAY, [pressing({})], 'busy'],
  ['a move, and then Statistics', FRESH, [TURN, panel('statistics')], 'busy'],
  ['Open a deal, which may hold typing', FRESH, [panel('open')], 'busy'],
  ['a question', FRESH, [{ type: 'ask', question: { choices: [] } }], 'busy'],
])('after %s, a new version finds the tab as it should', (_, game, commands, use) => {
  let [state, playedHere] = [startWith(game), false];
  for (const command of commands) {
    const change = update(state, command, NOW);
    [state, playedHere] = [change.after, isPlayedHere(change, playedHere)];
  }
  expect(useOf(state, playedHere)).toBe(use);
});
