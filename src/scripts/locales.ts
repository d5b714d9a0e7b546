// Brings src/locales up to date with the `msg()` calls in src, and fails on any gap in a language.
// With --check it changes nothing, and fails on a file that is out of date too.
import { makeFormatter } from '@lit/localize-tools/lib/formatters/index.js';
import { RuntimeLitLocalizer } from '@lit/localize-tools/lib/modes/runtime.js';
import type { Locale } from '@lit/localize-tools/lib/types/locale.js';
import { printDiagnostics } from '@lit/localize-tools/lib/typescript.js';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CHOICES } from '../settings/settings.ts';
import { formatted } from './generated-file.ts';
import { localeModule } from './locale-module.ts';
import { translationFaults } from './translation-faults.ts';

const isCheck = process.argv.includes('--check');
const baseDir = fileURLToPath(new URL('../locales', import.meta.url));
const [, sourceLocale, ...targetLocales] = CHOICES.language as readonly string[] as Locale[];

const localizer = new RuntimeLitLocalizer({
  baseDir,
  resolve: (path) => resolve(baseDir, path),
  sourceLocale,
  targetLocales,
  inputFiles: ['../{controller,elements,platform,text}/**/*.ts'],
  interchange: { format: 'xliff', xliffDir: '.' },
  output: { mode: 'runtime', outputDir: 'generated' },
});

function fail(message: string): void {
  console.error(message);
  process.exitCode = 1;
}

async function generate(name: string, source: string): Promise<void> {
  const filepath = resolve(baseDir, name);
  const text = await formatted(filepath, source);
  if (!isCheck) {
    await mkdir(dirname(filepath), { recursive: true });
    await writeFile(filepath, text);
  } else if ((await readFile(filepath, 'utf8').catch(() => '')) !== text) {
    fail(`src/locales/${name} is out of date. Run: npm run generate:locales`);
  }
}

const { messages, errors } = localizer.extractSourceMessages();
if (errors.length > 0) {
  printDiagnostics(errors);
  process.exit(1);
}
if (!isCheck) await localizer.writeInterchangeFiles();

const bundles = makeFormatter(localizer.config).readTranslations();
for (const locale of targetLocales) {
  const translations = bundles.find((bundle) => bundle.locale === locale)?.messages ?? [];
  for (const fault of translationFaults(messages, translations)) fail(`${locale}.xlf: ${fault}`);
  await generate(`generated/${locale}.ts`, localeModule(translations));
}
if (!process.exitCode) console.log(`${messages.length} messages, in ${targetLocales.join(', ')}`);
