import { withAid, type Aid } from '../engine/game.ts';
import type { Games } from './games.ts';

/** Notes that the game on the table has had some help. It is saved only if that is news. */
export function countAid(games: Games, aid: Aid): void {
  const game = games.current;
  const aided = withAid(game, aid);
  if (aided !== game) games.put(aided);
}
