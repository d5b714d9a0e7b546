// The card of a game that no other feature speaks for.
import { msg, str } from '@lit/localize';
import { SWITCH_GAME, type Action } from '../../app/actions.ts';
import { gameOnTable, otherGame, type State } from '../../app/state.ts';
import { hasEnded, hasWon, isUnderWay, scoreOf, secondsOf, type Game } from '../../engine/game.ts';
import { dailyOf, isPractice, isSideGame } from '../../engine/kinds.ts';
import type { WinNews } from '../../records/summary.ts';
import { formatMoney, formatNumber, formatTime, nameDaily } from '../../text/format.ts';
import { ruleNames, streakAtRisk } from '../../text/records.ts';
import { PLAY_DAY_AGAIN, playDay, YESTERDAY } from '../daily/index.ts';
import { SHARE } from '../friends/index.ts';
import { beginGame, gameOnDeal, NEW_GAME, RESTART } from '../new-game/index.ts';
import { REVIEW } from '../review/index.ts';
import type { Ending, Figure } from './ending.ts';
import { describeCardsUp, describeStreaks } from './words.ts';

/** What storage says of a win. */
export interface Tidings {
  readonly news?: WinNews;
  /** Yesterday's Daily must be won today, or the streak ends. */
  readonly isStreakAtRisk?: boolean;
}

function headingOf(game: Game): string {
  if (hasWon(game)) return msg('You won!');
  return game.cashedOut ? msg('Cashed out') : msg('Your last game');
}

function captionOf(game: Game): string {
  const daily = dailyOf(game);
  const deal = String(game.start);
  const name = daily ? nameDaily(daily) : msg(str`Deal ${deal}`);
  const rules = ruleNames(game.step.position.rules);
  return [isPractice(game) ? msg('Practice') : name, ...rules].join(' · ');
}

function figuresOf(game: Game, bank: number | undefined): Figure[] {
  const { count, position } = game.step;
  const time: Figure = [msg('Time'), formatTime(secondsOf(game)), 'seconds'];
  const moves: Figure = [msg('Moves'), formatNumber(count), 'moves'];
  // Only a win counts up.
  const counted = (part: number): number => Math.round(scoreOf(game) * (hasWon(game) ? part : 1));
  if (position.rules.scoring === 'standard')
    return [time, moves, [msg('Score'), (part) => formatNumber(counted(part)), 'score']];
  const money = (part: number): string => formatMoney(counted(part), { signed: true });
  const hand: Figure = [msg('This hand'), money, 'hand'];
  const total: Figure[] =
    bank === undefined || isPractice(game) ? [] : [[msg('Bank'), formatMoney(bank), 'bank']];
  return [...(hasWon(game) ? [time, moves] : []), hand, ...total];
}

const SAME_DEAL: Action = {
  label: () => msg('Restart that deal'),
  run(services, game) {
    const [{ start, step }, date] = [game, dailyOf(game)];
    if (date) playDay(date).run(services, game);
    else if (typeof start === 'number')
      void beginGame(services.controller, gameOnDeal(start, step.position.rules));
  },
};

/** The first is the main one. */
function waysOn(game: Game, state: State, { isStreakAtRisk }: Tidings): Action[] {
  // New game would end an ordinary game that is under way, and practice leads back to any game.
  const other = otherGame(state);
  const leadsBack = other && (isSideGame(game) || (state.slot !== 'ordinary' && isUnderWay(other)));
  const onward = leadsBack ? SWITCH_GAME : NEW_GAME;
  const { kind } = game;
  if (!hasEnded(game)) return [REVIEW, SAME_DEAL];
  if (!hasWon(game)) return [onward, REVIEW, { ...SAME_DEAL, label: RESTART.label }];
  if (game.id !== gameOnTable(state).id)
    return kind.name === 'daily' ? [SHARE, REVIEW, PLAY_DAY_AGAIN] : [SHARE, REVIEW];
  if (isStreakAtRisk) return [YESTERDAY, SHARE, onward, REVIEW];
  if (kind.name === 'daily') return [SHARE, onward, REVIEW, PLAY_DAY_AGAIN];
  return game.challenge ? [SHARE, onward, REVIEW] : [onward, SHARE, REVIEW];
}

export function usualEnding(game: Game, state: State, tidings: Tidings): Ending {
  const [main, ...others] = waysOn(game, state, tidings);
  const lines = tidings.news ? describeStreaks(tidings.news) : [];
  if (!hasWon(game)) lines.push(describeCardsUp(game.step.position));
  if (tidings.isStreakAtRisk) lines.push(streakAtRisk());
  const figures = figuresOf(game, state.bank);
  return { heading: headingOf(game), caption: captionOf(game), figures, lines, main, others };
}
