import { configureLocalization, type LocaleModule } from '@lit/localize';
import { CHOICES, type Settings } from '../settings/settings.ts';

const [, SOURCE, ...TARGETS] = CHOICES.language;

type Target = (typeof TARGETS)[number];

const TRANSLATIONS: Record<Target, () => Promise<LocaleModule>> = {
  es: () => import('../locales/generated/es.ts'),
  de: () => import('../locales/generated/de.ts'),
  fr: () => import('../locales/generated/fr.ts'),
  ja: () => import('../locales/generated/ja.ts'),
};

const localization = configureLocalization({
  sourceLocale: SOURCE,
  targetLocales: TARGETS,
  loadLocale: (locale) => TRANSLATIONS[locale as Target](),
});

/** The language and region of the browser's first choice, such as `nl-NL` or `es-419`. */
function deviceLocale(): { language: string; region?: string } {
  // Some systems report tags that Intl refuses, such as `en-US@posix`.
  const locales = navigator.languages.flatMap((tag) => {
    const start = /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?\b/.exec(tag);
    return start ? [new Intl.Locale(start[0])] : [];
  });
  const [first = new Intl.Locale(SOURCE)] = locales;
  const withRegion = locales.find(({ language, region }) => region && language === first.language);
  return withRegion ?? first.maximize();
}

interface Formats {
  readonly words: string;
  readonly numbers: string;
}

let chosen: { readonly setting: Settings['language']; readonly language: string } | undefined;
let known: Formats | undefined;

/** Worked out on first use, since `Intl` is slow to start and the first paint seldom needs it. */
function formats(): Formats {
  if (!chosen) return { words: SOURCE, numbers: SOURCE };
  if (known) return known;
  const { setting, language } = chosen;
  const device = deviceLocale();
  const inRegion = (code: string): string =>
    new Intl.Locale(code, { region: device.region, numberingSystem: 'latn' }).toString();
  const isOwn = setting === 'system' || setting === device.language;
  return (known = {
    words: inRegion(language),
    numbers: isOwn ? inRegion(device.language) : language,
  });
}

/** For dates, weeks and lists: the language on show, in the player's region, such as `en-NL`. */
export const formatLocale = (): string => formats().words;

/** For numbers: the browser's own locale, unless Settings chose another language. */
export const numberLocale = (): string => formats().numbers;

/** Loads a language and shows it. `system` is the first of the browser's that the game has. */
export async function useLanguage(setting: Settings['language']): Promise<void> {
  const wanted = setting === 'system' ? navigator.languages : [setting];
  const offered: readonly string[] = [SOURCE, ...TARGETS];
  const language =
    wanted.map((tag) => tag.split('-')[0]).find((code) => offered.includes(code)) ?? SOURCE;
  [chosen, known] = [{ setting, language }, undefined];
  await localization.setLocale(language);
  document.documentElement.lang = localization.getLocale();
}
