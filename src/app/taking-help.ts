import { msg } from '@lit/localize';
import { hasEnded, withAid, type Aid, type Game } from '../engine/game.ts';
import { isPractice } from '../engine/kinds.ts';
import type { GameController } from './game-controller.ts';
import { isKept, isStuck, type State } from './state.ts';

/** Whether a game may yet be won without help. With no moves left, every way on is help. */
const isWithoutHelp = (state: State, game: Game): boolean =>
  isKept(state, game) &&
  game.aids.length === 0 &&
  !(hasEnded(game) || isPractice(game) || isStuck(state, game));

/**
 * Comes before something that counts as help without looking like it, such as Review. The player
 * is asked if they have something to lose, and is told what it `shows`. If they go on, the help is
 * noted on the game.
 */
export async function takeHelp(
  controller: GameController,
  game: Game,
  aid: Aid,
  label: () => string,
  shows: () => string,
): Promise<boolean> {
  const question = {
    heading: () => msg('This counts as help'),
    text: shows,
    note: () => [msg('A win still counts, but is not marked “without help”.')],
    choices: [[true, label]] as const,
    cancel: () => msg('Keep playing'),
  };
  if (isWithoutHelp(controller.state, game) && !(await controller.ask(question, game)))
    return false;
  controller.send({ type: 'amend', game, change: (kept) => withAid(kept, aid) });
  return true;
}
