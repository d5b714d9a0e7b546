import { configureLocalization, type LocaleModule } from '@lit/localize';
import { CHOICES, type Settings } from '../settings/settings.ts';

const [, SOURCE, ...TARGETS] = CHOICES.language;

const localization = configureLocalization({
  sourceLocale: SOURCE,
  targetLocales: TARGETS,
  loadLocale: (locale) => import(`../locales/generated/${locale}.ts`) as Promise<LocaleModule>,
});

/** The language on show, as the browser words it, so that `en-GB` gets British dates. */
export function formatLocale(): string {
  const language = localization.getLocale();
  const preferred = globalThis.navigator?.languages?.find((tag) => tag.split('-')[0] === language);
  // Some systems report tags that Intl refuses, such as `en-US@posix`.
  return preferred?.match(/^[a-z]+-[A-Z]{2}\b/)?.[0] ?? language;
}

/** Loads a language and shows it. `system` is the first of the browser's that the game has. */
export async function useLanguage(setting: Settings['language']): Promise<void> {
  const wanted = setting === 'system' ? navigator.languages : [setting];
  const known: readonly string[] = [SOURCE, ...TARGETS];
  const language = wanted.map((tag) => tag.split('-')[0]).find((code) => known.includes(code));
  await localization.setLocale(language ?? SOURCE);
  document.documentElement.lang = localization.getLocale();
}
