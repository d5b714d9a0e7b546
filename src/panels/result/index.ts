import { msg } from '@lit/localize';
import { gameOnDeal } from '../../controller/dealing.ts';
import { courseOf, fairGameOf, parOf } from '../../controller/features/coach.ts';
import { playDailyAgain, readDailyRecord, YESTERDAY } from '../../controller/features/daily.ts';
import { beginGame } from '../../controller/features/new-games.ts';
import { NEXT_PUZZLE } from '../../controller/features/puzzles.ts';
import { openReview } from '../../controller/features/review.ts';
import { gameOnTable, isKept, otherGame } from '../../controller/state.ts';
import { ACTIONS, PANELS, run, type Button } from '../../elements/buttons.ts';
import { emit } from '../../elements/events.ts';
import { hasEnded, hasWon, isUnderWay, type Game } from '../../engine/game.ts';
import { isSideGame } from '../../engine/slots.ts';
import { dayThatSaves } from '../../records/daily.ts';
import { resultsOnDeal } from '../../storage/results.ts';
import { describeWinNews, replayCaveat, streakAtRisk } from '../../text/records.ts';
import { challengeOutcome } from '../challenge/outcome.ts';
import { briefly, type OpenPanel, type PanelContext } from '../panel.ts';
import type { Comparison } from './comparison.ts';
import { ResultPanel, type NextStep } from './result-panel.ts';

function headingOf(game: Game): string {
  if (game.puzzle !== undefined) return msg('Solved!');
  if (hasWon(game)) return msg('You won!');
  return game.cashedOut ? msg('Cashed out') : msg('Your last game');
}

/** The game may be in no slot, so Review and Share name it. */
function nextSteps(context: PanelContext, element: ResultPanel): NextStep[] {
  const { controller, game } = context;
  const { start, daily, step } = game;
  const button = (each: Button): NextStep => ({
    label: each.label,
    press: () => run(element, each),
  });
  const closing = (label: () => string, act: () => unknown): NextStep => ({
    label,
    press() {
      emit(element, 'close-panel', null);
      act();
    },
  });
  const review = closing(ACTIONS.review.label, () => openReview(context, game));
  const share = {
    ...PANELS.share,
    press: () => emit(element, 'open-panel', { panel: 'share', game }),
  };
  const tryAgain = closing(
    () => msg('Try again'),
    () =>
      daily
        ? emit(context.root, 'open-daily', { date: daily })
        : typeof start === 'number' &&
          beginGame(controller, gameOnDeal(start, step.position.rules)),
  );
  const { state } = controller;
  // New game would end an ordinary game that is under way, and practice leads back to any game.
  const other = otherGame(state);
  const leadsBack = other && (isSideGame(game) || (state.slot !== 'ordinary' && isUnderWay(other)));
  const onward = button(ACTIONS[leadsBack ? 'switch-game' : 'new-game']);
  const playAgain = {
    label: () => msg('Play again'),
    press: () => playDailyAgain(controller, game),
  };

  if (game.puzzle !== undefined)
    return game.puzzle ? [button(NEXT_PUZZLE), share, onward] : [onward];
  if (!hasEnded(game)) return [review, tryAgain];
  if (!hasWon(game)) return [onward, review, tryAgain];
  if (element.isStreakAtRisk) return [button(YESTERDAY), onward, share, review];
  const afterWin = daily && !game.practice ? [share, review, playAgain] : [share, review];
  return game.id === gameOnTable(state).id ? [onward, ...afterWin] : afterWin;
}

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
  return Promise.all([
    fill('fair', fairGameOf(solver, game)),
    fill(
      'accuracy',
      courseOf(solver, game).then((course) => course?.accuracy),
    ),
    fill('results', resultsOnDeal(Number(game.start))),
  ]);
}

async function addNews(context: PanelContext, element: ResultPanel): Promise<void> {
  const { controller, saver, game } = context;
  const news = (element.news = await saver.newsOf(game));
  if (!news) return;
  const runs = (game.daily && (await readDailyRecord())?.dailyRuns) || [];
  element.isStreakAtRisk = dayThatSaves(runs, controller.state.today) !== undefined;
  element.nextSteps = nextSteps(context, element);
  const lines = describeWinNews(news);
  if (news.replay) lines.push(replayCaveat());
  if (element.isStreakAtRisk) lines.push(streakAtRisk());
  // An element's first update waits until it is on the page.
  void element.updateComplete.then(() => emit(element, 'announce', { text: lines.join('. ') }));
}

export const open: OpenPanel = async (context) => {
  const { controller, game } = context;
  const element = new ResultPanel();
  element.game = game;
  element.outcome = challengeOutcome(context);
  element.nextSteps = nextSteps(context, element);
  const filling = Promise.all([
    addNews(context, element),
    !game.practice && compare(context, element),
  ]);
  // A win's answers were asked for as it was celebrated. Any other card opens at once.
  if (hasWon(game)) await briefly(filling);
  return {
    heading: () => headingOf(game),
    element,
    centred: true,
    about: isKept(controller.state, game) ? game : undefined,
    update: ({ records }) => (element.bank = game.practice ? undefined : records.bank),
  };
};
