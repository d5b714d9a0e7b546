import { msg, str } from '@lit/localize';
import type { LocalDate } from '../engine/dates.ts';
import { formatLocale, numberLocale } from './locale.ts';

export const formatNumber = (value: number, options?: Intl.NumberFormatOptions): string =>
  value.toLocaleString(numberLocale(), options);

/** A Vegas score in whole dollars, such as −$52. `signed` gives a gain its plus sign. */
export const formatMoney = (dollars: number, { signed = false } = {}): string =>
  formatNumber(dollars, {
    style: 'currency',
    currency: 'USD',
    currencyDisplay: 'narrowSymbol',
    minimumFractionDigits: 0,
    signDisplay: signed ? 'exceptZero' : 'auto',
  }).replace('-', '−');

/** Such as 3:07 or 1:02:09. */
export function formatTime(seconds: number): string {
  const two = (value: number): string => String(value % 60).padStart(2, '0');
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60)];
  return `${hours > 0 ? `${hours}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

/** A calendar date, the same in every time zone. */
export const formatDate = (
  date: LocalDate,
  options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string => new Date(date).toLocaleDateString(formatLocale(), { ...options, timeZone: 'UTC' });

/** Such as "Daily, 6 Mar". */
export function nameDaily(daily: LocalDate): string {
  const date = formatDate(daily, { day: 'numeric', month: 'short' });
  return msg(str`Daily, ${date}`);
}
