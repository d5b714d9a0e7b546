import { readFileSync } from 'node:fs';
import type { UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import {
  compactTemplates,
  contentSecurityPolicy,
  precompress,
} from './src/scripts/build-plugins.ts';

const app: UserConfig = {
  base: './',
  plugins: [
    compactTemplates(),
    contentSecurityPolicy(),
    VitePWA({
      injectRegister: false,
      manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
      includeManifestIcons: false,
      workbox: {
        // The manifest's screenshots and large icons are needed only to install, which is online.
        globPatterns: ['**/*.{html,js,css,svg}', 'icons/icon-192.png'],
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
    }),
    precompress(),
  ],
  worker: { format: 'es' },
  build: {
    outDir: 'dist/app',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    modulePreload: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // Without this, what the first move shares with later parts is scattered over many small files.
      output: { codeSplitting: { groups: [{ name: 'first-move', tags: ['$initial'] }] } },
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

export default defineConfig(({ isSsrBuild }) => ({
  ...(isSsrBuild ? command : app),
  test: { include: ['test/unit/**/*.test.ts'], testTimeout: 120_000, maxWorkers: 2 },
}));
