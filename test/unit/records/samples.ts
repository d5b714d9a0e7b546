import { createGame, playTurn } from '../../../src/engine/game.ts';
import { replay } from '../../../src/engine/replay.ts';
import { DEFAULT_RULES } from '../../../src/engine/rules.ts';
import { recordOf, unwrap } from '../../support/data.ts';

let made = 0;

/** A result that ends after all those made before it, on a deal of its own. */
function result(kind, { rules = {}, ...facts }) {
  made++;
  return {
    kind,
    id: `game-${made}`,
    at: made * 1000,
    order: facts.at ?? made * 1000,
    date: '2027-03-10',
    startedOn: '2027-03-10',
    deal: made,
    rules: { ...DEFAULT_RULES, ...rules },
    score: 600,
    seconds: 400,
    moves: 150,
    recycles: 2,
    aids: ['undo'],
    line: '',
    ...facts,
  };
}

export const win = (facts = {}) => result('win', facts);
export const loss = (facts = {}) => result('loss', { score: 40, ...facts });

/** A reset that hides every result made before it. */
export const reset = (of) => ({
  kind: 'reset',
  id: `reset-${++made}`,
  at: made * 1000,
  order: made * 1000,
  of,
  hides: times(made, (index) => [`win game-${index}`, `loss game-${index}`]).flat(),
});

export const vegas = (kind, score) => result(kind, { rules: { scoring: 'vegas' }, score });

/** A Daily deal that was begun and won on its own date, unless `facts` say otherwise. */
export const dailyWin = (daily, facts = {}) =>
  win({ daily, startedOn: daily, date: daily, ...facts });

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** The game of a link, with its moves made by the player. */
export function played(link, facts = {}) {
  const { start, rules, moves } = recordOf(link);
  const fresh = createGame('game', start, unwrap(replay({ start, rules, moves: [] })));
  const game = moves.reduce((game, move) => unwrap(playTurn(game, [move], '2027-03-10')), fresh);
  return { ...game, ...facts };
}
