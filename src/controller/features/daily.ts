import { msg, str } from '@lit/localize';
import { ACTIONS } from '../../elements/commands.ts';
import { listen } from '../../elements/events.ts';
import type { Notice } from '../../elements/view.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { hasEnded, isUnderWay, type Game } from '../../engine/game.ts';
import { sameRules } from '../../engine/rules.ts';
import { rulesOf } from '../../settings/settings.ts';
import { dailyDeal } from '../../solver/deals/daily.ts';
import { formatDate } from '../../text/format.ts';
import { gameOnDeal } from '../dealing.ts';
import type { GameController } from '../game-controller.ts';
import { handleRequests } from '../happenings.ts';
import type { Feature } from '../services.ts';
import type { State } from '../state.ts';
import { beginGame } from './new-games.ts';

/** Today's Daily number with unlimited passes is the Daily, however it was opened. */
export function withDaily(game: Game, today: LocalDate): Game {
  const isUnlimited = game.step.position.rules.passes === 'unlimited';
  const isDaily = !game.practice && isUnlimited && game.start === dailyDeal(today);
  return isDaily ? { ...game, daily: today } : game;
}

export function dailyNotice({ games }: State, date: LocalDate): Notice {
  const day = (): string => formatDate(date, { dateStyle: 'long' });
  const buttons = games.ordinary && !hasEnded(games.ordinary) ? [ACTIONS['switch-game']] : [];
  return { text: () => msg(str`The Daily deal for ${day()}.`), buttons };
}

/** Goes on with the Daily of `date` if it is under way, under `game`'s rules if one is given. */
export async function openDaily(
  controller: GameController,
  date: LocalDate,
  game?: Game,
): Promise<void> {
  const { state } = controller;
  const kept = state.games.daily;
  const notice = dailyNotice(state, date);
  if (kept?.daily === date && isUnderWay(kept)) {
    const isSame = !game || sameRules(game.step.position.rules, kept.step.position.rules);
    if (isSame) return controller.send({ type: 'switch', slot: 'daily', notice });
  }
  const rules = { ...rulesOf(state.settings), passes: 'unlimited' } as const;
  await beginGame(
    controller,
    game ?? { ...gameOnDeal(dailyDeal(date), rules), daily: date },
    notice,
  );
}

export const daily: Feature = ({ controller, root }) => {
  listen(root, 'open-daily', ({ date }) => openDaily(controller, date));
  return (change) =>
    handleRequests(change, { daily: () => openDaily(controller, change.after.today) });
};
