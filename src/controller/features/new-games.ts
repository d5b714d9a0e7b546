// New game and Restart, and the question before any game takes the place of one that is under way.
import { msg, str } from '@lit/localize';
import { ACTIONS } from '../../elements/buttons.ts';
import type { Notice } from '../../elements/view.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { canCashOut, isUnderWay, type Game } from '../../engine/game.ts';
import { isSideGame, slotOf } from '../../engine/slots.ts';
import type { Question } from '../../panels/question/question-panel.ts';
import { randomId } from '../../platform/random.ts';
import { onChange } from '../../storage/changes.ts';
import { formatDate, formatMoney } from '../../text/format.ts';
import { gameEndedBy } from '../commands/starting.ts';
import type { GameController } from '../game-controller.ts';
import { handleRequests, has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable } from '../state.ts';
import { Dealer, kindOfDeal } from './dealer.ts';

const keepPlaying = (): string => msg('Keep playing');
const dayOf = (date: LocalDate): string => formatDate(date, { day: 'numeric', month: 'long' });

const DAILY_KEPT: Notice = {
  text: () => msg('Your Daily game is kept.'),
  buttons: [ACTIONS['switch-game']],
};

/** What it costs to end a game, which may not be the one on the table. */
export function costOfEnding(ending: Game, onTable: Game): string {
  if (ending.practice) return msg('Your practice game will end.');
  if (canCashOut(ending) && !ending.daily && ending.id === onTable.id) {
    const money = formatMoney(ending.step.score, { signed: true });
    return msg(str`You cash out this hand at ${money}. It counts as a game not won.`);
  }
  if (ending.daily) {
    const day = dayOf(ending.daily);
    return msg(str`Your Daily game for ${day} is under way. It will end, and count as lost.`);
  }
  return ending.id === onTable.id
    ? msg('Your game under way will end, and count as lost.')
    : msg('The game on the table is kept. Your other game under way will end, and count as lost.');
}

function openHeading({ start, daily }: Game): string {
  const [deal, day] = [String(start), daily && dayOf(daily)];
  if (day) return msg(str`Open the Daily deal for ${day}?`);
  return typeof start === 'number' ? msg(str`Open deal ${deal}?`) : msg('Open this board?');
}

/** Before a new game, or `opened`, takes the place of one that is under way. */
function replaceQuestion(ending: Game, onTable: Game, opened?: Game): Question<'end' | 'resume'> {
  const end = ['end', opened ? () => msg('Open') : () => msg('New game')] as const;
  const resume = ['resume', () => msg('Go back to that game')] as const;
  return {
    heading: () => (opened ? openHeading(opened) : msg('Start a new game?')),
    text: () => costOfEnding(ending, onTable),
    choices: ending.id === onTable.id ? [end] : [end, resume],
    cancel: keepPlaying,
  };
}

const restartQuestion = (): Question<true> => ({
  heading: () => msg('Restart this game?'),
  text: () => msg('The same cards are dealt again. It does not count as a loss.'),
  choices: [[true, () => msg('Restart')]],
  cancel: keepPlaying,
});

/** Whether the player lets a new game, or `opened`, end the one under way. They may go to it instead. */
async function mayEnd(controller: GameController, ending: Game, opened?: Game): Promise<boolean> {
  const question = replaceQuestion(ending, gameOnTable(controller.state), opened);
  const choice = await controller.ask(question, ending);
  if (choice === 'resume') controller.send({ type: 'switch', slot: slotOf(ending) });
  return choice === 'end';
}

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
  // A backup or another tab may bring results on deals that would be dealt next.
  onChange('records', () => void dealer.prepareSoon());

  async function newGame(): Promise<void> {
    const kept = controller.state.games.ordinary;
    const ending = kept && isUnderWay(kept) ? kept : undefined;
    const left = gameOnTable(controller.state);
    const notice = slotOf(left) === 'daily' && isUnderWay(left) ? DAILY_KEPT : undefined;
    if (!ending || (await mayEnd(controller, ending)))
      controller.send({ type: 'begin', game: dealer.next(), ending, notice });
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
