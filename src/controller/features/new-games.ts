// New game and Restart, and the question before any game takes the place of one that is under way.
import { msg, str } from '@lit/localize';
import type { Notice } from '../../elements/view.ts';
import { canCashOut, isUnderWay, type Game } from '../../engine/game.ts';
import { isSideGame } from '../../engine/slots.ts';
import type { Question } from '../../panels/question/question-panel.ts';
import { randomId } from '../../platform/random.ts';
import { formatMoney } from '../../text/format.ts';
import { gameEndedBy } from '../commands/starting.ts';
import type { GameController } from '../game-controller.ts';
import { handleRequests, has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';
import { Dealer, kindOfDeal } from './dealer.ts';

const keepPlaying = (): string => msg('Keep playing');

/** What it costs to end a game, which may not be the one on the table. */
export function costOfEnding(ending: Game, onTable: Game): string {
  if (ending.practice) return msg('Your practice game will end.');
  if (canCashOut(ending) && !ending.daily && ending.id === onTable.id) {
    const money = formatMoney(ending.step.score, { signed: true });
    return msg(str`You cash out this hand at ${money}. It counts as a game not won.`);
  }
  if (ending.daily) return msg('Your Daily game under way will end, and count as lost.');
  return ending.id === onTable.id
    ? msg('Your game under way will end, and count as lost.')
    : msg('The game on the table is kept. Your other game under way will end, and count as lost.');
}

/** Before a new game, or `opened`, takes the place of one that is under way. */
function replaceQuestion(ending: Game, onTable: Game, opened?: Game): Question<true> {
  const deal = String(opened?.start);
  const openHeading = (): string =>
    typeof opened?.start === 'number' ? msg(str`Open deal ${deal}?`) : msg('Open this board?');
  return {
    heading: opened ? openHeading : () => msg('Start a new game?'),
    text: () => costOfEnding(ending, onTable),
    choices: [[true, opened ? () => msg('Open') : () => msg('New game')]],
    cancel: keepPlaying,
  };
}

const restartQuestion = (): Question<true> => ({
  heading: () => msg('Restart this game?'),
  text: () => msg('The same cards are dealt again. It does not count as a loss.'),
  choices: [[true, () => msg('Restart')]],
  cancel: keepPlaying,
});

/** Whether the player lets a new game, or `opened`, end the one under way. */
const mayEnd = async (controller: GameController, ending: Game, opened?: Game): Promise<boolean> =>
  !!(await controller.ask(replaceQuestion(ending, gameOnTable(controller.state), opened), ending));

/** Puts a game on the table, asking first if that would end one that is under way. */
export async function beginGame(
  controller: GameController,
  game: Game,
  notice?: Notice,
): Promise<void> {
  const ending = gameEndedBy(controller.state, game);
  if (!ending || (await mayEnd(controller, ending, game)))
    controller.send({ type: 'begin', game, ending, notice });
}

export const newGames: Feature = (services) => {
  const { controller } = services;
  const dealer = new Dealer(services);

  async function newGame(): Promise<void> {
    const kept = controller.state.games.ordinary;
    const ending = kept && isUnderWay(kept) ? kept : undefined;
    if (!ending || (await mayEnd(controller, ending)))
      controller.send({ type: 'begin', game: dealer.next(), ending });
  }

  /** A deal that comes late does not take the table from a game that was opened meanwhile. */
  function newGameWhenReady(): void {
    const { id } = gameOnTable(controller.state);
    dealer.whenReady(() => gameOnTable(controller.state).id === id && newGame());
  }

  /** A deal that the app chose follows the rules until its first move. */
  function dealAgain(): void {
    const { dealt, startedOn } = gameOnTable(controller.state);
    if (dealt && !startedOn) controller.send({ type: 'begin', game: dealer.next() });
  }

  async function restart(game: Game): Promise<void> {
    const isAsked = isUnderWay(game) && !isSideGame(game);
    if (!isAsked || (await controller.ask(restartQuestion(), game)))
      controller.send({ type: 'restart', game, nextId: randomId() });
  }

  return (change) => {
    const { before, after } = change;
    handleRequests(change, { 'new-game': newGameWhenReady, restart });
    const isOtherKind =
      before.settings !== after.settings &&
      kindOfDeal(before.settings) !== kindOfDeal(after.settings);
    if (isOtherKind && has(change, 'settings-changed')) dealer.whenReady(() => dealAgain());
    if (isOtherKind || has(change, 'started', 'other-game')) void dealer.prepareSoon();
  };
};
