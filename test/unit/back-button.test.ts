import { afterEach, expect, it, vi } from 'vitest';
import { BackButton } from '../../src/platform/back-button.ts';

const settled = () => new Promise((resolve) => setTimeout(resolve, 0));

afterEach(() => settled().then(() => vi.unstubAllGlobals()));

/** Chrome's history: Back skips a page that added an entry with no tap, and so leaves the app. */
function phone(onBack) {
  const page = new EventTarget();
  const entries = [null];
  let [at, hasTap, isSkipped] = [0, false, false];
  const go = (steps) => ((at += steps), page.dispatchEvent(new Event('popstate')));
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.stubGlobal('history', {
    get state() {
      return entries[at];
    },
    pushState: (state) => ((isSkipped ||= !hasTap), entries.splice(++at, Infinity, state)),
    go: (steps) => queueMicrotask(() => go(steps)),
  });
  const button = new BackButton(() => onBack(button));
  return {
    async tap(layers) {
      hasTap = true;
      button.setLayers(layers);
      await settled();
      hasTap = false;
    },
    async back() {
      if (isSkipped || at === 0) return 'left';
      go(-1);
      await settled();
      return at;
    },
  };
}

it('Back closes one layer at a time, even where one reopens as another closes', async () => {
  const after = [[0, 1], [0]];
  const { tap, back } = phone((button) => after.shift().forEach((n) => button.setLayers(n)));
  await tap(1);
  await tap(2);
  expect([await back(), await back(), await back()]).toEqual([1, 0, 'left']);
});

it('layers that are closed by a tap give up their entries', async () => {
  const onBack = vi.fn();
  const { tap, back } = phone(onBack);
  await tap(2);
  await tap(0);
  expect([await back(), onBack.mock.calls]).toEqual(['left', []]);
});
