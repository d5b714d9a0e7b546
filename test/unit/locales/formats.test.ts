import { expect, test, vi } from 'vitest';
import { formatDate, formatMoney, formatNumber } from '../../../src/text/format.ts';
import { formatLocale, useLanguage } from '../../../src/text/locale.ts';

vi.stubGlobal('window', new EventTarget());
vi.stubGlobal('document', { documentElement: {} });

function use(languages, setting = 'system') {
  vi.stubGlobal('navigator', { languages });
  return useLanguage(setting);
}

test.each([
  [['nl-NL', 'nl', 'en-US', 'en'], 'system', 'en-NL', '12.345,5'],
  [['nl', 'en-US'], 'system', 'en-NL', '12.345,5'],
  [['pt-BR'], 'system', 'en-BR', '12.345,5'],
  [['es-419', 'es'], 'system', 'es-419', '12,345.5'],
  [['es-419', 'es'], 'es', 'es-419', '12,345.5'],
  [['es-ES'], 'system', 'es-ES', '12.345,5'],
  [['en', 'en-GB'], 'system', 'en-GB', '12,345.5'],
  [['en-GB'], 'de', 'de-GB', '12.345,5'],
  [['zh-Hant-TW'], 'system', 'en-TW', '12,345.5'],
  [['bn-BD'], 'system', 'en-BD', '12,345.5'],
  [['en-US@posix'], 'system', 'en-US', '12,345.5'],
  [['C'], 'system', 'en-US', '12,345.5'],
  [[], 'system', 'en-US', '12,345.5'],
])('a browser in %j, set to %s, formats as %s', async (languages, setting, locale, number) => {
  await use(languages, setting);
  expect([new Intl.Locale(formatLocale()).baseName, formatNumber(12_345.5)]).toEqual([
    locale,
    number,
  ]);
});

test('a date is in the language on show, in the order of the region', async () => {
  await use(['nl-NL']);
  expect(formatDate('2026-03-01', { dateStyle: 'long' })).toBe('1 March 2026');
});

test('money is in whole dollars', async () => {
  await use(['en-GB']);
  expect([-52, 0, 1208].map((each) => formatMoney(each))).toEqual(['−$52', '$0', '$1,208']);
  expect([-2, 0, 3].map((each) => formatMoney(each, { signed: true }))).toEqual([
    '−$2',
    '$0',
    '+$3',
  ]);
  await use(['de-DE']);
  expect(formatMoney(-52)).toBe('−52\u00a0$');
});
