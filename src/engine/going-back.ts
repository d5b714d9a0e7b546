// Rewind and Restart: the ways back that are longer than an Undo.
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
import { stepsTo } from './record.ts';

/** Undoes whole turns until no more than `count` moves are left. */
export function undoTo(game: Game, count: number): Game {
  let earlier = game;
  while (earlier.step.count > count && canUndo(earlier)) earlier = undo(earlier);
  return earlier;
}

/** The same cards again. A game under way goes on; any other begins anew as `nextId`. */
export function restart(game: Game, nextId: string): Game {
  const fresh = createGame(nextId, game.start, stepsTo(game.step)[0]);
  if (hasEnded(game)) {
    const { daily, plan, grade, puzzle, guided, tryout } = game;
    // A Daily that has been won is played again as practice, which cannot spoil the day.
    const isDayWon = daily !== undefined && (game.practice || hasWon(game));
    const practice = fresh.practice || isDayWon || puzzle !== undefined || !!(guided ?? tryout);
    return { ...fresh, daily, plan, grade, puzzle, guided, tryout, practice };
  }
  const rewound = { ...game, step: fresh.step, done: undefined, undone: undefined, elapsedMs: 0 };
  return isUnderWay(game) ? withAid(rewound, 'restart') : rewound;
}
