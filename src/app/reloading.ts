// A page that comes from the network may lose a part on the way, or find it gone after a release.
// Chrome never tries a failed `import()` again, so the page saves the game and reloads.
import { msg } from '@lit/localize';
import type { Notice } from './app-view.ts';
import type { Services } from './feature.ts';

const NOT_DOWNLOADED: Notice = {
  text: () => msg('Part of the game has not arrived yet. It will when you are back online.'),
};

/** Reloads once all is saved. It does not while something cannot be. */
export async function saveAndReload({ controller, saver }: Services): Promise<void> {
  controller.tellEffects();
  await saver.settled;
  if (saver.trouble !== 'failed') location.reload();
}

/** Whether a reload would bring a whole version from the service worker, which this page lacks. */
async function isWholeVersionKept(): Promise<boolean> {
  const { serviceWorker } = navigator;
  return !serviceWorker.controller && !!(await serviceWorker.getRegistration())?.active;
}

const isServerBack = async (): Promise<boolean> =>
  (await fetch(location.href, { method: 'HEAD', cache: 'no-store' })).ok;

export function recoverMissingParts(services: Services): void {
  const { controller } = services;
  let isMissing = false;

  async function reloadIf(check: () => Promise<boolean>): Promise<void> {
    if (isMissing && (await check().catch(() => false))) await saveAndReload(services);
  }

  // Only a press or the network's return tries again, so a part that never comes causes no loop.
  controller.on(['acted'], () => reloadIf(isServerBack));
  addEventListener('online', () => void reloadIf(isServerBack));
  addEventListener('vite:preloadError', () => {
    isMissing = true;
    controller.send({ type: 'notify', notice: NOT_DOWNLOADED });
    void reloadIf(isWholeVersionKept);
  });
}
