import { msg } from '@lit/localize';
import type { Marks } from './marks.ts';

/** Says so when a part cannot be fetched, as when the network went during the first visit. */
export function warnOfMissingParts(marks: Marks): void {
  const text = (): string =>
    msg('Part of the game has not been downloaded yet. Go online, and open it again.');
  addEventListener('vite:preloadError', () => marks.patch({ notice: { text } }));
}
