import { RESULT } from '../result/index.ts';
import { DAILY } from './index.ts';
import { msg } from '@lit/localize';
import { readDailyRecord, readDailyWin } from './opening.ts';
import { has } from '../../app/happenings.ts';
import { listen } from '../../ui/events.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { isUnderWay } from '../../engine/game.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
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
    if (game) return void RESULT.run(context, game);
    const text = (): string => msg('The moves of that game could not be read.');
    controller.send({ type: 'close-sheet' });
    controller.send({ type: 'notify', notice: { text } });
  }

  controller.subscribe((change) => {
    const { daily } = change.after.games;
    element.underWay =
      daily?.kind.name === 'daily' && isUnderWay(daily) ? daily.kind.date : undefined;
    if (has(change, 'new-day', 'records-changed')) void load();
  }, signal);

  function checkDate(): void {
    if (signal.aborted) return;
    controller.send({ type: 'tick' });
    setTimeout(checkDate, DATE_CHECK_MS);
  }

  setTimeout(checkDate, DATE_CHECK_MS);
  listen(element, 'daily-result', ({ date }) => showResult(date));
  element.today = controller.state.today;
  await briefly(load());
  return { heading: DAILY.label, element, isReadOnly: true };
};
