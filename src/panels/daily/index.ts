import { msg } from '@lit/localize';
import { DailyPanel } from './daily-panel.ts';
import { keptGames } from '../../controller/state.ts';
import { isUnderWay } from '../../engine/game.ts';
import { localDate } from '../../platform/calendar.ts';
import { dailyRecord } from '../../records/daily.ts';
import { resultsIn } from '../../records/log.ts';
import { readRecords } from '../../controller/effects/recorder.ts';
import type { OpenPanel } from '../panel.ts';

/** The calendar may be left open past midnight, or carried into another time zone. */
const DATE_CHECK_MS = 1000;

export const open: OpenPanel = async ({ controller, saver, signal }) => {
  await saver.settled;
  const { log, warning } = await readRecords();
  const element = new DailyPanel();
  element.warning = warning;
  element.underWay = keptGames(controller.state).find(
    (game) => game.daily && isUnderWay(game),
  )?.daily;

  const followDate = (): void => {
    const today = localDate();
    if (today !== element.today) {
      element.today = today;
      element.record = log && dailyRecord(resultsIn(log), today);
    }
    if (!signal.aborted) setTimeout(followDate, DATE_CHECK_MS);
  };
  followDate();
  return { heading: () => msg('Daily calendar'), element };
};
