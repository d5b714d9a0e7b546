import { msg } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { dailyOf } from '../../engine/kinds.ts';
import { streakOn } from '../../records/daily.ts';
import { formatDate } from '../../text/format.ts';
import { CALENDAR, DAILY } from './index.ts';
import { isDayWon, readDailyRecord } from './opening.ts';
import { describeStreak } from './words.ts';

export const gameRows: GameRows = async (state) => {
  const { today, games } = state;
  const record = await readDailyRecord();
  const days = streakOn(record?.dailyRuns ?? [], today);
  const isWon = isDayWon(state, today, record);
  function note(): string {
    const day = isWon ? msg('Won today') : formatDate(today, { day: 'numeric', month: 'long' });
    return days > 0 ? `${day} · ${describeStreak(days)}` : day;
  }
  // Once the day is won the row leads to its sheet, so a game that is kept needs a row of its own.
  const isToday = !isWon && games.daily && dailyOf(games.daily) === today;
  return [
    {
      action: DAILY,
      picture: 'daily',
      beside: CALENDAR,
      note,
      slot: isToday ? 'daily' : undefined,
    },
  ];
};
