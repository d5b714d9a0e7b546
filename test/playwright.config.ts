import { defineConfig } from '@playwright/test';
import { launchOptions } from '../tools/chromium.js';

export default defineConfig({
  testDir: 'e2e',
  outputDir: process.env.TEST_RESULTS ?? '../test-results',
  snapshotPathTemplate: '{testDir}/snapshots/{arg}{ext}',
  fullyParallel: true,
  forbidOnly: true,
  workers: 3,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  projects: [
    { name: 'other-browsers', testDir: 'other-browsers' },
    { name: 'app', testIgnore: 'package.spec.ts' },
    // Last, because npm 10 rebuilds `dist` as it packs, even when told to run no script.
    { name: 'package', testMatch: 'package.spec.ts', dependencies: ['other-browsers', 'app'] },
  ],
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 390, height: 844 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    actionTimeout: 30_000,
    serviceWorkers: 'block',
  },
});
