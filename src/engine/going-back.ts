// "Back to my mistake" and Restart: the ways back that are longer than an Undo.
import {
  canUndo,
  createGame,
  hasEnded,
  hasWon,
  isUnderWay,
  undo,
  withAid,
  type Game,
} from './game.ts';
import type { Kind } from './kinds.ts';
import { stepsTo } from './record.ts';

/** Undoes whole turns until no more than `count` moves are left. */
export function undoTo(game: Game, count: number): Game {
  let earlier = game;
  while (earlier.step.count > count && canUndo(earlier)) earlier = undo(earlier);
  return earlier;
}

/** A Daily that has been won is played again as practice, which cannot spoil the day. */
function kindAgain(game: Game): Kind | undefined {
  const { kind } = game;
  if (kind.name === 'daily' && hasWon(game)) return { ...kind, name: 'daily-again' };
  return kind.name === 'position' ? undefined : kind;
}

/** The same cards again. A game under way goes on; any other begins anew as `nextId`. */
export function restart(game: Game, nextId: string): Game {
  const fresh = createGame(nextId, game.start, stepsTo(game.step)[0]);
  if (hasEnded(game)) {
    const { plan, grade } = game;
    return { ...fresh, plan, grade, kind: kindAgain(game) ?? fresh.kind };
  }
  const rewound = { ...game, step: fresh.step, done: undefined, undone: undefined, elapsedMs: 0 };
  return isUnderWay(game) ? withAid(rewound, 'restart') : rewound;
}
