import { addDays, type LocalDate } from '../../engine/dates.ts';
import { monthOf } from '../../records/daily.ts';
import { formatDate } from '../../text/format.ts';
import { formatLocale } from '../../text/locale.ts';

type WeekInfo = { readonly firstDay: number };
type WithWeeks = Intl.Locale & { getWeekInfo?: () => WeekInfo; weekInfo?: WeekInfo };

export const monthName = (date: LocalDate): string =>
  formatDate(date, { month: 'long', year: 'numeric' });

/** The same day of the month before or after, or its last day if it is shorter. */
export function addMonth(date: LocalDate, step: 1 | -1): LocalDate {
  const month = monthOf(addDays(`${monthOf(date)}-15`, 30 * step));
  const day = addDays(`${month}-01`, Number(date.slice(8)) - 1);
  return monthOf(day) === month ? day : addDays(day, -Number(day.slice(8)));
}

/** The first day of a date's week, where the player lives. Monday if the browser does not say. */
export function weekStart(date: LocalDate): LocalDate {
  const locale: WithWeeks = new Intl.Locale(formatLocale());
  const firstDay = (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
  return addDays(date, -((new Date(date).getUTCDay() + 7 - firstDay) % 7));
}

/** The whole weeks that cover a date's month. */
export function weeksAround(date: LocalDate): LocalDate[][] {
  const first = weekStart(`${monthOf(date)}-01`);
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(first, week * 7 + day)),
  ).filter((week) => monthOf(week[0]) <= monthOf(date));
}
