// New game and Restart, and the question before any game takes the place of one that is under way.
import { SWITCH_GAME, type Action } from '../../app/actions.ts';
import { ICONS } from '../../ui/icons.ts';
import type { Settings } from '../../settings/settings.ts';
import { dealFromTable } from './dealing.ts';
import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { canCashOut, isUnderWay, type Game } from '../../engine/game.ts';
import { dailyOf, isPractice, isSideGame, slotOf } from '../../engine/kinds.ts';
import type { Question } from '../../app/shell/question-panel.ts';
import { randomId } from '../../platform/random.ts';
import { formatDate, formatMoney } from '../../text/format.ts';
import { gameEndedBy } from '../../app/commands/starting.ts';
import type { GameController } from '../../app/game-controller.ts';
import { has } from '../../app/happenings.ts';
import { onePerApp, type Feature, type Services } from '../../app/feature.ts';
import { gameOnShow, gameOnTable, isInPlay } from '../../app/state.ts';
import { Dealer, kindOfDeal } from './dealer.ts';

const keepPlaying = (): string => msg('Keep playing');
const dayOf = (date: LocalDate): string => formatDate(date, { day: 'numeric', month: 'long' });

const DAILY_KEPT: Notice = {
  text: () => msg('Your Daily game is kept.'),
  buttons: [SWITCH_GAME],
};

/** What it costs to end a game, which may not be the one on the table. */
export function costOfEnding(ending: Game, onTable: Game): string {
  if (isPractice(ending)) return msg('Your practice game will end.');
  const daily = dailyOf(ending);
  if (canCashOut(ending) && !daily && ending.id === onTable.id) {
    const money = formatMoney(ending.step.score, { signed: true });
    return msg(str`You cash out this hand at ${money}. It counts as a game not won.`);
  }
  if (daily) {
    const day = dayOf(daily);
    return msg(str`Your Daily game for ${day} is under way. It will end, and count as lost.`);
  }
  return ending.id === onTable.id
    ? msg('Your game under way will end, and count as lost.')
    : msg('The game on the table is kept. Your other game under way will end, and count as lost.');
}

function openHeading(game: Game): string {
  const [{ start }, daily] = [game, dailyOf(game)];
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

export { gameOnDeal } from './dealing.ts';

/** A new player's first deal is an easy one. */
export const firstGame = (settings: Settings): Game =>
  dealFromTable(settings.difficulty === 'any' ? { ...settings, difficulty: 'easy' } : settings);

const dealerOf = onePerApp((services) => new Dealer(services));

async function dealNewGame(services: Services): Promise<void> {
  const { controller } = services;
  const kept = controller.state.games.ordinary;
  const ending = kept && isUnderWay(kept) ? kept : undefined;
  const left = gameOnTable(controller.state);
  const notice = slotOf(left) === 'daily' && isUnderWay(left) ? DAILY_KEPT : undefined;
  if (!ending || (await mayEnd(controller, ending)))
    controller.send({ type: 'begin', game: dealerOf(services).next(), ending, notice });
}

export const NEW_GAME: Action = {
  label: () => msg('New game'),
  short: () => msg('New game', { id: 'new-game-short' }),
  icon: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6',
  place: ['bar', 30],
  run(services) {
    // A deal that comes late does not take the table from a game that was opened meanwhile.
    const idOnTable = (): string => gameOnTable(services.controller.state).id;
    const id = idOnTable();
    dealerOf(services).whenReady(() => idOnTable() === id && dealNewGame(services));
  },
};

export const RESTART: Action = {
  label: () => msg('Restart'),
  icon: ICONS.cycle,
  place: ['menu', 90],
  // A replay of another game has nothing of its own to restart.
  isEnabled: (state) => gameOnShow(state).id === gameOnTable(state).id,
  async run({ controller }, game) {
    const isAsked = isUnderWay(game) && !isSideGame(game);
    if (!isAsked || (await controller.ask(restartQuestion(), game)))
      controller.send({ type: 'restart', game, nextId: randomId() });
  },
};

export const CASH_OUT: Action = {
  label: () => msg('Cash out'),
  place: ['game-menu', 40],
  isEnabled: (state) => isInPlay(state) && canCashOut(gameOnTable(state)),
  run: ({ controller }) => controller.send({ type: 'cash-out' }),
};

export const newGame: Feature = {
  actions: [NEW_GAME, RESTART, CASH_OUT],
  start(services) {
    const { controller } = services;
    const dealer = dealerOf(services);

    /** A deal that the app chose follows the rules until its first move. */
    function dealAgain(): void {
      const { dealt, startedOn } = gameOnTable(controller.state);
      if (dealt && !startedOn) controller.send({ type: 'begin', game: dealer.next() });
    }

    controller.subscribe((change) => {
      const { before, after } = change;
      const isOtherKind =
        before.settings !== after.settings &&
        kindOfDeal(before.settings) !== kindOfDeal(after.settings);
      if (isOtherKind && has(change, 'settings-changed')) dealer.whenReady(() => dealAgain());
      // A backup or another tab may bring results on deals that would be dealt next.
      if (isOtherKind || has(change, 'started', 'other-game', 'records-changed'))
        void dealer.prepareSoon();
    });
  },
};
