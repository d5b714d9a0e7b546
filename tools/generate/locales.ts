// Brings src/locales up to date with the `msg()` calls in src, and fails on any gap in a language.
// With --check it changes nothing, and fails on a file that is out of date too.
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';
import { printDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CHOICES } from '../../src/settings/settings.ts';
import { translationFaults } from './locales/translation-faults.ts';

const isCheck = process.argv.includes('--check');
const baseDir = fileURLToPath(new URL('../../src/locales', import.meta.url));
const [, sourceLocale, ...targetLocales] = CHOICES.language as readonly string[] as Locale[];
const generated = join(baseDir, 'generated');
const outputDir = isCheck ? mkdtempSync(join(tmpdir(), 'klondike-')) : generated;

const newLocalizer = (): RuntimeLitLocalizer =>
  new RuntimeLitLocalizer({
    baseDir,
    resolve: (path) => resolve(baseDir, path),
    sourceLocale,
    targetLocales,
    inputFiles: ['../**/*.ts', '!../{locales,engine,solver}/**'],
    interchange: { format: 'xliff', xliffDir: '.' },
    output: { mode: 'runtime', outputDir, language: 'ts' },
  });

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

let localizer = newLocalizer();
const { messages, errors } = localizer.extractSourceMessages();
if (errors.length > 0) {
  printDiagnostics(errors);
  process.exit(1);
}
if (!isCheck) {
  await localizer.writeInterchangeFiles();
  // A localizer reads the translations only once.
  localizer = newLocalizer();
}

// The tool's own build only warns of a missing or unused translation.
const { translations } = localizer.readTranslationsSync();
for (const locale of targetLocales) {
  const faults = translationFaults(messages, translations.get(locale) ?? []);
  for (const fault of faults) fail(`${locale}.xlf: ${fault}`);
}
if (!isCheck || !process.exitCode) {
  await localizer.build();
  for (const name of targetLocales.map((locale) => `${locale}.ts`)) {
    if (!readFileSync(join(outputDir, name)).equals(readFileSync(join(generated, name)))) {
      fail(`src/locales/generated/${name} is out of date. Run: npm run generate locales`);
    }
  }
}
if (isCheck) rmSync(outputDir, { recursive: true });
if (!process.exitCode) console.log(`${messages.length} messages, in ${targetLocales.join(', ')}`);
