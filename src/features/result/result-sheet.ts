import { msg } from '@lit/localize';
import { SWITCH_GAME, type Action } from '../../app/actions.ts';
import { briefly, type OpenPanel, type PanelContext } from '../../app/panel.ts';
import { gameOnTable, isKept, otherGame } from '../../app/state.ts';
import { hasEnded, hasWon, isUnderWay, type Game } from '../../engine/game.ts';
import { dailyOf, isPractice, isSideGame } from '../../engine/kinds.ts';
import { dayThatSaves } from '../../records/daily.ts';
import { newsOf, resultsOnDeal } from '../../storage/results.ts';
import { replayCaveat, streakAtRisk } from '../../text/records.ts';
import { emit } from '../../ui/events.ts';
import { readDailyRecord } from '../daily/for-sheets.ts';
import { PLAY_DAY_AGAIN, playDay, YESTERDAY } from '../daily/index.ts';
import { challengeOutcome } from '../friends/for-sheets.ts';
import { SHARE } from '../friends/index.ts';
import { beginGame, gameOnDeal, NEW_GAME } from '../new-game/index.ts';
import { NEXT_PUZZLE } from '../puzzles/index.ts';
import { parOf } from '../review/for-sheets.ts';
import { REVIEW } from '../review/index.ts';
import type { Comparison } from './comparison.ts';
import { ResultPanel } from './result-panel.ts';
import { describeWinNews } from './words.ts';

function headingOf(game: Game): string {
  if (game.kind.name === 'puzzle') return msg('Solved!');
  if (hasWon(game)) return msg('You won!');
  return game.cashedOut ? msg('Cashed out') : msg('Your last game');
}

const TRY_AGAIN: Action = {
  label: () => msg('Try again'),
  run(services, game) {
    const [{ start, step }, date] = [game, dailyOf(game)];
    if (date) playDay(date).run(services, game);
    else if (typeof start === 'number')
      void beginGame(services.controller, gameOnDeal(start, step.position.rules));
  },
};

function waysOn({ controller: { state }, game }: PanelContext, isStreakAtRisk: boolean): Action[] {
  // New game would end an ordinary game that is under way, and practice leads back to any game.
  const other = otherGame(state);
  const leadsBack = other && (isSideGame(game) || (state.slot !== 'ordinary' && isUnderWay(other)));
  const onward = leadsBack ? SWITCH_GAME : NEW_GAME;
  const { kind } = game;
  if (kind.name === 'puzzle') return kind.number ? [NEXT_PUZZLE, SHARE, onward] : [onward];
  if (!hasEnded(game)) return [REVIEW, TRY_AGAIN];
  if (!hasWon(game)) return [onward, REVIEW, TRY_AGAIN];
  if (isStreakAtRisk) return [YESTERDAY, onward, SHARE, REVIEW];
  const afterWin = kind.name === 'daily' ? [SHARE, REVIEW, PLAY_DAY_AGAIN] : [SHARE, REVIEW];
  return game.id === gameOnTable(state).id ? [onward, ...afterWin] : afterWin;
}

/** The game may be in no slot, so each action names it. */
const nextSteps = (context: PanelContext, element: ResultPanel): Action[] =>
  waysOn(context, element.isStreakAtRisk).map((action) => ({ ...action, game: context.game }));

/** Fills the card in as the answers come. It resolves when all but par, the slow one, are there. */
function compare({ solver, game }: PanelContext, element: ResultPanel): Promise<unknown> {
  const fill = async <Part extends keyof Comparison>(
    part: Part,
    answer: Promise<Comparison[Part]>,
  ): Promise<void> => {
    const value = (await answer.catch(() => null)) ?? null;
    element.comparison = { ...element.comparison, [part]: value };
  };
  element.comparison = {};
  void fill('par', parOf(solver, game));
  return fill('results', resultsOnDeal(Number(game.start)));
}

async function addNews(context: PanelContext, element: ResultPanel): Promise<void> {
  const { controller, saver, game } = context;
  const news = (element.news = await saver.settled.then(() => newsOf(game.id)));
  if (!news) return;
  const runs = (dailyOf(game) && (await readDailyRecord())?.dailyRuns) || [];
  element.isStreakAtRisk = dayThatSaves(runs, controller.state.today) !== undefined;
  element.nextSteps = nextSteps(context, element);
  const lines = describeWinNews(news);
  if (news.replay) lines.push(replayCaveat());
  if (element.isStreakAtRisk) lines.push(streakAtRisk());
  // An element's first update waits until it is on the page.
  void element.updateComplete.then(() => emit(element, 'announce', { text: lines.join('. ') }));
}

export const open: OpenPanel = async (context) => {
  const { controller, game, signal } = context;
  const element = new ResultPanel();
  element.game = game;
  if (!isPractice(game)) controller.subscribe(({ after }) => (element.bank = after.bank), signal);
  element.outcome = challengeOutcome(context);
  element.nextSteps = nextSteps(context, element);
  const filling = Promise.all([
    addNews(context, element),
    !isPractice(game) && compare(context, element),
  ]);
  // A win's answers were asked for as it was celebrated. Any other card opens at once.
  if (hasWon(game)) await briefly(filling);
  return {
    heading: () => headingOf(game),
    element,
    centred: true,
    about: isKept(controller.state, game) ? game : undefined,
  };
};
