import { afterEach, expect, it, vi } from 'vitest';
import { open } from '../../../src/features/install/install-sheet.ts';

const MAC_SAFARI = 'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 Version/16.6 Safari/605.1.15';

const textOf = (part) =>
  typeof part === 'string' ? part : (part?.values?.flat?.().map(textOf).join(' ') ?? '');

async function stepsWith(navigator) {
  vi.stubGlobal('navigator', { userAgent: '', maxTouchPoints: 0, ...navigator });
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  return textOf((await open()).element.render());
}

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['no service workers', undefined, 'needs a connection'],
  ['none that is active', { getRegistration: async () => ({}) }, 'needs a connection'],
  ['an active one', { getRegistration: async () => ({ active: {} }) }, 'without a connection'],
])('promises play offline only when it is true: %s', async (_, serviceWorker, words) =>
  expect(await stepsWith({ serviceWorker })).toContain(words),
);

it('says what to do on a Mac that lacks “Add to Dock”', async () =>
  expect(await stepsWith({ userAgent: MAC_SAFARI })).toMatch(/Add to Dock.*macOS 14.*bookmark/));
