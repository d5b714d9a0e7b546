import { msg } from '@lit/localize';
import { playDailyAgain, readDailyRecord, readDailyWin } from '../../controller/features/daily.ts';
import { openReview } from '../../controller/features/review.ts';
import { has } from '../../controller/happenings.ts';
import { PANELS } from '../../elements/buttons.ts';
import { listen } from '../../elements/events.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { isUnderWay } from '../../engine/game.ts';
import { onChange } from '../../storage/changes.ts';
import { briefly, type OpenPanel, type Panel } from '../panel.ts';
import { DailyPanel } from './daily-panel.ts';

/** The sheet may be left open while the device sleeps, or is carried into another time zone. */
const DATE_CHECK_MS = 1000;

export const open: OpenPanel = async (context) => {
  const { controller, signal } = context;
  const element = new DailyPanel();

  async function load(): Promise<void> {
    const { state } = controller;
    const { today } = state;
    const [record, win] = await Promise.all([readDailyRecord(), readDailyWin(state, today)]);
    Object.assign(element, { today, record, win, hasFailed: !record });
  }

  async function showResult(date: LocalDate): Promise<void> {
    const game = await readDailyWin(controller.state, date);
    if (signal.aborted) return;
    if (game) return controller.send({ type: 'open-panel', request: { panel: 'result', game } });
    const text = (): string => msg('The moves of that game could not be read.');
    controller.send({ type: 'close-sheet' });
    controller.send({ type: 'notify', notice: { text } });
  }

  const update: Panel['update'] = ({ games: { daily } }, change) => {
    element.underWay = daily && isUnderWay(daily) && !daily.practice ? daily.daily : undefined;
    if (has(change, 'new-day')) void load();
  };

  function checkDate(): void {
    if (signal.aborted) return;
    controller.send({ type: 'tick' });
    setTimeout(checkDate, DATE_CHECK_MS);
  }

  setTimeout(checkDate, DATE_CHECK_MS);
  onChange('records', () => void load(), signal);
  listen(element, 'daily-result', ({ date }) => showResult(date));
  listen(element, 'daily-review', ({ game }) => {
    controller.send({ type: 'close-sheet' });
    return openReview(context, game);
  });
  listen(element, 'daily-again', ({ game }) => playDailyAgain(controller, game));
  element.today = controller.state.today;
  await briefly(load());
  return { heading: PANELS.calendar.label, element, update };
};
