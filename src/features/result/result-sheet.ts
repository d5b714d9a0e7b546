import { briefly, type OpenPanel, type PanelContext } from '../../app/panel.ts';
import { isKept } from '../../app/state.ts';
import { dailyOf, isPractice } from '../../engine/kinds.ts';
import { dayThatSaves } from '../../records/daily.ts';
import { newsOf, resultsOnDeal } from '../../storage/results.ts';
import { streakAtRisk } from '../../text/records.ts';
import { emit } from '../../ui/events.ts';
import { readDailyRecord } from '../daily/for-sheets.ts';
import { parOf } from '../review/for-sheets.ts';
import type { Comparison } from './comparison.ts';
import type { Ending } from './ending.ts';
import { suppliedEnding } from './endings.ts';
import { ResultPanel } from './result-panel.ts';
import { usualEnding, type Tidings } from './usual-ending.ts';
import { describeWinNews } from './words.ts';

async function readTidings({ controller, saver, game }: PanelContext): Promise<Tidings> {
  const news = await saver.settled.then(() => newsOf(game.id));
  const runs = (news && dailyOf(game) && (await readDailyRecord())?.dailyRuns) || [];
  return { news, isStreakAtRisk: dayThatSaves(runs, controller.state.today) !== undefined };
}

/** Fills Details in as the answers come. */
function compare({ solver, game }: PanelContext, element: ResultPanel): void {
  const add = (part: Comparison): unknown =>
    (element.comparison = { ...element.comparison, ...part });
  void Promise.allSettled([
    parOf(solver, game).then((par) => add({ par })),
    resultsOnDeal(Number(game.start)).then((results) => add({ results })),
  ]);
}

export const open: OpenPanel = async (context) => {
  const { controller, game, signal } = context;
  const element = new ResultPanel();
  let tidings: Tidings = {};
  let supplied: Partial<Ending> = {};
  const ending = (): Ending => ({ ...usualEnding(game, controller.state, tidings), ...supplied });
  const show = (): unknown => (element.ending = ending());

  async function addTidings(): Promise<void> {
    const { news, isStreakAtRisk } = (tidings = await readTidings(context));
    if (!news) return;
    element.news = news;
    show();
    const text = [...describeWinNews(news), ...(isStreakAtRisk ? [streakAtRisk()] : [])].join('. ');
    // An element's first update waits until it is on the page.
    void element.updateComplete.then(() => emit(element, 'announce', { text }));
  }

  async function addSupplied(): Promise<void> {
    supplied = await suppliedEnding(context);
    show();
    emit(element, 'heading-change', null);
  }

  element.game = game;
  controller.subscribe(show, signal);
  if (!isPractice(game))
    element.addEventListener('details-wanted', () => compare(context, element), { once: true });
  await briefly(Promise.all([addTidings(), addSupplied()]));
  return {
    heading: () => ending().heading,
    element,
    about: isKept(controller.state, game) ? game : undefined,
  };
};
