import { msg } from '@lit/localize';
import { hasEnded, type Aid, type Game } from '../engine/game.ts';
import { isPractice } from '../engine/kinds.ts';
import type { GameController } from './game-controller.ts';
import { gamesOnCards, isStuck, type State } from './state.ts';

/** Whether a game may yet be won without help. With no moves left, every way on is help. */
const isWithoutHelp = (state: State, game: Game): boolean =>
  game.aids.length === 0 && !(hasEnded(game) || isPractice(game) || isStuck(state, game));

/**
 * Comes before something that counts as help without looking like it, such as Review. The player
 * is asked if a game on the same cards has something to lose, and is told what it `shows`. If they
 * go on, the help is noted.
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
  const { state } = controller;
  const spoilt = gamesOnCards(state, game).find((kept) => isWithoutHelp(state, kept));
  if (spoilt && !(await controller.ask(question, spoilt))) return false;
  controller.send({ type: 'help', game, aid });
  return true;
}
