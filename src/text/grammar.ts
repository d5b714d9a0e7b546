import { formatLocale } from './locale.ts';

/** Picks the wording that suits a count. */
export const plural = (count: number, one: string, other: string): string =>
  new Intl.PluralRules(formatLocale()).select(count) === 'one' ? one : other;

export const formatList = (items: readonly string[], type: Intl.ListFormatType): string =>
  new Intl.ListFormat(formatLocale(), { type }).format(items);
