import { fileURLToPath } from 'node:url';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { playwrightLauncher } from '@web/test-runner-playwright';
import { launchOptions } from '../tools/chromium.js';

const root = fileURLToPath(new URL('..', import.meta.url));

export default {
  rootDir: root,
  files: `${root}test/elements/**/*.test.ts`,
  hostname: '127.0.0.1',
  nodeResolve: true,
  concurrency: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 300_000,
  testFramework: { config: { timeout: 60_000 } },
  plugins: [esbuildPlugin({ ts: true, tsconfig: `${root}tsconfig.json` })],
  browsers: [playwrightLauncher({ product: 'chromium', launchOptions: launchOptions() })],
};
