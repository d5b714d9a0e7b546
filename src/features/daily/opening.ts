// The Daily deal: opening a day, and a day that is won.
import { dailyOf, isPractice } from '../../engine/kinds.ts';
import { calendarSheet, YESTERDAY } from './index.ts';
import { openPanel } from '../../app/panel.ts';
import { msg, str } from '@lit/localize';
import type { Notice } from '../../app/app-view.ts';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { hasWon, isUnderWay, type Game } from '../../engine/game.ts';
import { sameRules } from '../../engine/rules.ts';
import { dayThatSaves, runWith } from '../../records/daily.ts';
import { gameOf } from '../../records/ended-game.ts';
import type { Summary } from '../../records/summary.ts';
import { rulesOf } from '../../settings/settings.ts';
import { dailyDeal, dateOfDaily, firstDealOf } from '../../solver/deals/daily.ts';
import { readSummary, resultsOnDeal } from '../../storage/results.ts';
import { formatDate } from '../../text/format.ts';
import type { GameController } from '../../app/game-controller.ts';
import { gameOnTable, isInPlay, type State } from '../../app/state.ts';
import { beginGame, gameOnDeal } from '../new-game/index.ts';

export type DailyRecord = Pick<Summary, 'dailyRuns' | 'dailyDays'>;

/** There is none if storage cannot be read. The deals can still be played. */
export const readDailyRecord = (): Promise<DailyRecord | undefined> =>
  readSummary().catch(() => undefined);

/** A Daily's number with unlimited passes is that Daily. It is already tomorrow further east. */
export function withDaily(game: Game, today: LocalDate): Game {
  if (isPractice(game) || game.step.position.rules.passes !== 'unlimited') return game;
  const date = dateOfDaily(Number(game.start), addDays(today, 1));
  return date ? { ...game, kind: { name: 'daily', date } } : game;
}

const keptWin = ({ games: { daily } }: State, date: LocalDate): Game | undefined =>
  daily?.kind.name === 'daily' && daily.kind.date === date && hasWon(daily) ? daily : undefined;

export const isDayWon = (state: State, date: LocalDate, record?: DailyRecord): boolean =>
  (runWith(record?.dailyDays ?? [], date) ?? keptWin(state, date)) !== undefined;

/** The game that first won a day. */
export async function readDailyWin(state: State, date: LocalDate): Promise<Game | undefined> {
  // Outside the table, earlier releases dealt a date's first number without proving it.
  const deals = [...new Set([firstDealOf(date), dailyDeal(date)])];
  const results = (await Promise.all(deals.map(resultsOnDeal)).catch(() => [])).flat();
  const win = results.find(({ kind, daily }) => kind === 'win' && daily === date);
  const kept = keptWin(state, date);
  return !win || win.id === kept?.id ? kept : gameOf(win);
}

function dailyNotice(state: State, date: LocalDate, record?: DailyRecord): Notice {
  const saving = record && dayThatSaves(record.dailyRuns, state.today);
  const isAtRisk = saving !== undefined && saving !== date;
  const day = (): string => formatDate(date, { dateStyle: 'long' });
  if (isAtRisk) {
    const text = (): string =>
      msg(str`The Daily deal for ${day()}. Yesterday’s can still save your streak.`);
    return { text, buttons: [YESTERDAY] };
  }
  const { ordinary } = state.games;
  const text = (): string =>
    ordinary && isUnderWay(ordinary)
      ? msg(str`The Daily deal for ${day()}. Your other game waits in Games.`)
      : msg(str`The Daily deal for ${day()}.`);
  return { text };
}

/** Deals a won day's cards again beside the real games, so that it can cost no loss. */
export async function playDailyAgain(
  controller: GameController,
  { start, step }: Game,
): Promise<void> {
  const dealt = gameOnDeal(Number(start), step.position.rules);
  const text = (): string => msg('This day is won, and stays won. Playing it again is practice.');
  controller.send({ type: 'close-sheet' });
  await beginGame(controller, { ...dealt, kind: { name: 'tryout' } }, { text });
}

const showSheet = (controller: GameController): void => openPanel(controller, calendarSheet);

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
  if (kept && dailyOf(kept) === date && isUnderWay(kept)) {
    const isSame = !game || sameRules(game.step.position.rules, kept.step.position.rules);
    if (isSame) return controller.send({ type: 'switch', slot: 'daily', notice });
  }
  const rules = { ...rulesOf(state.settings), passes: 'unlimited' } as const;
  const dealt: Game = game ?? {
    ...gameOnDeal(dailyDeal(date), rules),
    kind: { name: 'daily', date },
  };
  await beginGame(controller, dealt, notice);
}

/** Today's deal, or its sheet if that game is on the table already. */
export function openToday(controller: GameController): unknown {
  const { state } = controller;
  const { kind } = gameOnTable(state);
  return kind.name === 'daily' && kind.date === state.today && isInPlay(state)
    ? showSheet(controller)
    : openDaily(controller, state.today);
}
