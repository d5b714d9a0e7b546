// The Daily deal: opening a day, a day that is won, and the way in on the table.
import { msg, str } from '@lit/localize';
import { ACTIONS, PANELS, type Button } from '../../elements/buttons.ts';
import { listen } from '../../elements/events.ts';
import type { Notice } from '../../elements/view.ts';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { hasEnded, hasWon, isUnderWay, type Game } from '../../engine/game.ts';
import { sameRules } from '../../engine/rules.ts';
import { dayThatSaves, runWith, streakOn } from '../../records/daily.ts';
import { gameOf } from '../../records/shares.ts';
import type { Summary } from '../../records/summary.ts';
import { rulesOf } from '../../settings/settings.ts';
import { dailyDeal } from '../../solver/deals/daily.ts';
import { onChange } from '../../storage/changes.ts';
import { readSummary, resultsOnDeal } from '../../storage/results.ts';
import { formatDate } from '../../text/format.ts';
import { gameOnDeal } from '../dealing.ts';
import type { GameController } from '../game-controller.ts';
import { handleRequests, has } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { gameOnTable, type State } from '../state.ts';
import { beginGame } from './new-games.ts';

declare global {
  interface GameActions {
    yesterday: true;
  }
}

export const YESTERDAY: Button = { action: 'yesterday', label: () => msg('Play yesterday’s deal') };

export type DailyRecord = Pick<Summary, 'dailyRuns' | 'dailyDays'>;

/** There is none if storage cannot be read. The deals can still be played. */
export const readDailyRecord = (): Promise<DailyRecord | undefined> =>
  readSummary().catch(() => undefined);

/** Today's Daily number with unlimited passes is the Daily, however it was opened. */
export function withDaily(game: Game, today: LocalDate): Game {
  const isUnlimited = game.step.position.rules.passes === 'unlimited';
  const isDaily = !game.practice && isUnlimited && game.start === dailyDeal(today);
  return isDaily ? { ...game, daily: today } : game;
}

const keptWin = ({ games: { daily } }: State, date: LocalDate): Game | undefined =>
  daily?.daily === date && hasWon(daily) && !daily.practice ? daily : undefined;

export const isDayWon = (state: State, date: LocalDate, record?: DailyRecord): boolean =>
  (runWith(record?.dailyDays ?? [], date) ?? keptWin(state, date)) !== undefined;

/** The game that first won a day. */
export async function readDailyWin(state: State, date: LocalDate): Promise<Game | undefined> {
  const results = await resultsOnDeal(dailyDeal(date)).catch(() => []);
  const win = results.find(({ kind, daily }) => kind === 'win' && daily === date);
  const kept = keptWin(state, date);
  return !win || win.id === kept?.id ? kept : gameOf(win);
}

const waysOn = ({ games }: State, first: Button = PANELS.calendar): Notice['buttons'] =>
  games.ordinary && isUnderWay(games.ordinary) ? [first, ACTIONS['switch-game']] : [first];

function dailyNotice(state: State, date: LocalDate, record?: DailyRecord): Notice {
  const saving = record && dayThatSaves(record.dailyRuns, state.today);
  const isAtRisk = saving !== undefined && saving !== date;
  const day = (): string => formatDate(date, { dateStyle: 'long' });
  const text = (): string =>
    isAtRisk
      ? msg(str`The Daily deal for ${day()}. Yesterday’s can still save your streak.`)
      : msg(str`The Daily deal for ${day()}.`);
  return { text, buttons: waysOn(state, isAtRisk ? YESTERDAY : undefined) };
}

/** Deals a won day's cards again beside the real games, so that it can cost no loss. */
export function playDailyAgain(controller: GameController, { daily, step }: Game): void {
  if (!daily) return;
  const dealt = gameOnDeal(dailyDeal(daily), step.position.rules);
  const text = (): string => msg('This day is won, and stays won. Playing it again is practice.');
  controller.send({ type: 'close-sheet' });
  controller.send({
    type: 'begin',
    game: { ...dealt, daily, practice: true, tryout: true },
    notice: { text, buttons: waysOn(controller.state) },
  });
}

const showSheet = (controller: GameController): void =>
  controller.send({ type: 'open-panel', request: { panel: 'daily' } });

/**
 * Goes on with the Daily of `date`, or deals it. `game` is that deal as a link or number asks for it.
 * A day that is won is dealt again only then.
 */
export async function openDaily(
  controller: GameController,
  date: LocalDate,
  game?: Game,
): Promise<void> {
  const { step } = gameOnTable(controller.state);
  const record = await readDailyRecord();
  const { state } = controller;
  // Storage was slow, and the player has gone on with something else.
  if (gameOnTable(state).step !== step) return;
  const kept = state.games.daily;
  const notice = dailyNotice(state, date, record);
  if (isDayWon(state, date, record))
    return game ? playDailyAgain(controller, game) : showSheet(controller);
  if (kept?.daily === date && isUnderWay(kept)) {
    const isSame = !game || sameRules(game.step.position.rules, kept.step.position.rules);
    if (isSame) return controller.send({ type: 'switch', slot: 'daily', notice });
  }
  const rules = { ...rulesOf(state.settings), passes: 'unlimited' } as const;
  const dealt = game ?? { ...gameOnDeal(dailyDeal(date), rules), daily: date };
  await beginGame(controller, dealt, notice);
}

export const daily: Feature = ({ controller, root }) => {
  async function showOffer(): Promise<void> {
    const record = await readDailyRecord();
    const { state } = controller;
    const streak = streakOn(record?.dailyRuns ?? [], state.today);
    const isSafe = !dayThatSaves(record?.dailyRuns ?? [], state.today);
    const dailyOffer = isSafe && isDayWon(state, state.today, record) ? undefined : { streak };
    if (dailyOffer?.streak !== state.records.dailyOffer?.streak)
      controller.send({ type: 'show-records', records: { dailyOffer } });
  }

  function openToday(): unknown {
    const { state } = controller;
    const game = gameOnTable(state);
    const isOnTable = game.daily === state.today && !game.practice && !hasEnded(game);
    return isOnTable && state.mode.kind === 'playing'
      ? showSheet(controller)
      : openDaily(controller, state.today);
  }

  listen(root, 'open-daily', ({ date }) => openDaily(controller, date));
  onChange('records', () => void showOffer());
  return (change) => {
    handleRequests(change, {
      daily: openToday,
      yesterday: () => openDaily(controller, addDays(controller.state.today, -1)),
    });
    if (has(change, 'started', 'new-day', 'won')) void showOffer();
  };
};
