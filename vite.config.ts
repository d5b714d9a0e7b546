import minifyLiterals from '@lit-labs/rollup-plugin-minify-html-literals';
import { defaultStrategy } from '@lit-labs/rollup-plugin-minify-html-literals/lib/strategy.js';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Plugin, UserConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { OLDEST_BROWSERS } from './tools/oldest-browsers.ts';

// Where the app is published. Some apps show a link's picture only from a full address.
process.env.VITE_ADDRESS ??= './';

/**
 * The felt's grain is a `data:` picture, and a player's photo a `blob:`. Safari before 16.4 cannot
 * adopt a style sheet, so there Lit adds `<style>` elements, with the nonce that index.html gives it.
 */
const POLICY = [
  "default-src 'self'",
  "img-src 'self' blob: data:",
  "style-src 'self' 'nonce-lit'",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Puts the policy in the page, so that it holds on any host. The development server cannot obey it. */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml(page) {
    // The one inline script colours the page and opens the saved games, before anything has loaded.
    const script = /<script>(.*?)<\/script>/s.exec(page)?.[1] ?? '';
    const hash = createHash('sha256').update(script).digest('base64');
    const policy = `${POLICY}; script-src 'self' 'sha256-${hash}'`;
    return page.replace(
      '<title>',
      `<meta http-equiv="Content-Security-Policy" content="${policy}" />\n    <title>`,
    );
  },
};

const browsers = Object.entries(OLDEST_BROWSERS);

/**
 * Minifies the CSS in components, and lowers it for the oldest browsers. Markup loses only its
 * indentation, since an HTML minifier breaks inline SVG.
 */
const minifyStyles: Plugin = {
  ...minifyLiterals({
    include: 'src/{app,features,table,ui}/**/*.ts',
    options: {
      strategy: { ...defaultStrategy, minifyHTML: async (text) => text.replace(/\s*\n\s*/g, ' ') },
      minifyOptions: {
        minifyCSS: {
          targets: Object.fromEntries(browsers.map(([name, version]) => [name, version << 16])),
        },
      },
    },
  }),
  apply: 'build',
};

/** The entry has all that the table needs. The rest of the features comes in one more file. */
const CHUNKS = [
  { name: 'entry', tags: ['$initial' as const], priority: 1 },
  { name: 'later', test: /src.features./ },
];

const app: UserConfig = {
  base: './',
  plugins: [
    minifyStyles,
    contentSecurityPolicy,
    VitePWA({
      injectRegister: false,
      manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
      includeManifestIcons: false,
      workbox: {
        // The manifest's screenshots and large icons are needed only to install, which is online.
        globPatterns: ['**/*.{html,js,css,svg,woff2}', 'icons/icon-192.png'],
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
    compression({ include: /\.(html|js|css|svg|webmanifest)$/ }),
  ],
  worker: { format: 'es' },
  build: {
    // Only on iOS does Safari need `-webkit-text-size-adjust`.
    target: [...browsers.map(([name, version]) => name + version), `ios${OLDEST_BROWSERS.safari}`],
    outDir: 'dist/app',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    modulePreload: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // By this name in sw.js, the page knows that its address still serves Klondike.
        entryFileNames: 'assets/klondike-[hash].js',
        codeSplitting: { groups: CHUNKS },
        // Chrome then compiles these off the main thread, and not each function at its first call.
        postBanner: ({ isEntry }) => (isEntry ? '//# allFunctionsCalledOnLoad' : ''),
      },
    },
  },
};

const command: UserConfig = {
  ssr: { noExternal: true },
  build: {
    outDir: 'dist/cli',
    copyPublicDir: false,
    license: { fileName: 'licences.txt' },
    rolldownOptions: { input: { klondike: 'src/cli/main.ts' } },
  },
};

/** The unit tests that replace modules, globals or storage. Each file has its own copy of the source. */
const WITH_STAND_INS = [
  'test/unit/{controller,friends,locales,photos,storage}/*.test.ts',
  'test/unit/{advice/past-budget,advice/review,back-button,updates}.test.ts',
];

/**
 * The others share one copy, which Node loads itself. Vitest's own loader turns each imported name
 * into a getter, and that makes the solver's inner loops ten times slower.
 */
const byNode = {
  testTimeout: 120_000,
  execArgv: ['--import', 'tsx'],
  experimental: { viteModuleRunner: false, nodeLoader: false },
};

/** These need the solver's speed and storage of their own, so each file has a process. */
const COACH = 'test/unit/coach/*.test.ts';

const test: ViteUserConfig['test'] = {
  maxWorkers: 2,
  projects: [
    { test: { name: 'stand-ins', include: WITH_STAND_INS, pool: 'threads', testTimeout: 120_000 } },
    { test: { name: 'coach', include: [COACH], ...byNode } },
    {
      test: {
        name: 'plain',
        include: ['test/unit/**/*.test.ts'],
        exclude: [...WITH_STAND_INS, COACH],
        isolate: false,
        ...byNode,
      },
    },
  ],
};

export default defineConfig(({ isSsrBuild }) => ({ ...(isSsrBuild ? command : app), test }));
