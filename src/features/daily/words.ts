import { msg, str } from '@lit/localize';
import type { LocalDate } from '../../engine/dates.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import type { Metal } from './trophies.ts';

export const nameDay = (date: LocalDate): string =>
  formatDate(date, { weekday: 'long', day: 'numeric', month: 'long' });

export function describeStreak(days: number): string {
  const count = formatNumber(days);
  return msg(str`${count}-day streak`);
}

export const trophyName = (metal: Metal): string =>
  ({ bronze: msg('Bronze trophy'), silver: msg('Silver trophy'), gold: msg('Gold trophy') })[metal];
