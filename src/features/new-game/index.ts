// The actions that end a game or begin it again, and the one way to put another in its place.
import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Notice } from '../../app/app-view.ts';
import { gameEndedBy } from '../../app/commands/starting.ts';
import type { Feature } from '../../app/feature.ts';
import type { GameController } from '../../app/game-controller.ts';
import { gameOnShow, gameOnTable, isInPlay, isStuck } from '../../app/state.ts';
import { canCashOut, isUnderWay, type Game } from '../../engine/game.ts';
import { isSideGame } from '../../engine/kinds.ts';
import { randomId } from '../../platform/random.ts';
import { ICONS } from '../../ui/icons.ts';
import { cashOutQuestion, mayEnd, restartQuestion } from './questions.ts';

export { firstGame, gameOnDeal } from './dealing.ts';
export { costOfEnding } from './questions.ts';

/** Puts a game on the table, asking first if that would end one under way. Says whether it did. */
export async function beginGame(
  controller: GameController,
  game: Game,
  notice?: Notice,
): Promise<boolean> {
  const ending = gameEndedBy(controller.state, game);
  if (!ending || (await mayEnd(controller, ending, game)))
    controller.send({ type: 'begin', game, ending, notice });
  return gameOnTable(controller.state).id === game.id;
}

/** Kept once it is loaded, since even a repeated `import()` can put the deal off by a frame. */
let loaded: typeof import('./new-game.ts') | undefined;
const load = async (): Promise<NonNullable<typeof loaded>> =>
  (loaded = await import('./new-game.ts'));

export const NEW_GAME: Action = {
  label: () => msg('New game'),
  short: () => msg('New game', { id: 'new-game-short' }),
  icon: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6',
  place: ['bar', 30],
  run: async (services) => (loaded ?? (await load())).dealAgain(services),
};

export const RESTART: Action = {
  label: () => msg('Restart'),
  note: () => msg('The same cards, from the start'),
  icon: ICONS.cycle,
  place: ['game-menu', 70],
  // A replay of another game has nothing of its own to restart.
  isEnabled: (state) => gameOnShow(state).id === gameOnTable(state).id,
  async run({ controller }, game) {
    const isAsked = isUnderWay(game) && !isSideGame(game) && !isStuck(controller.state, game);
    if (!isAsked || (await controller.ask(restartQuestion(game), game)))
      controller.send({ type: 'restart', game, nextId: randomId() });
  },
};

export const CASH_OUT: Action = {
  label: () => msg('Cash out'),
  icon: 'M12 3v18M16.5 7.5C16 6 14.2 5.5 12 5.5 9.5 5.5 8 6.7 8 8.5c0 4.5 8.5 2 8.5 7 0 1.8-1.8 3-4.5 3-2.4 0-4.2-.8-4.7-2.5',
  place: ['game-menu', 5],
  isEnabled: (state) => isInPlay(state) && canCashOut(gameOnTable(state)),
  async run({ controller }, game) {
    if (isStuck(controller.state, game) || (await controller.ask(cashOutQuestion(game), game)))
      controller.send({ type: 'cash-out' });
  },
};

export const newGame: Feature = { actions: [NEW_GAME, RESTART, CASH_OUT], later: load };
