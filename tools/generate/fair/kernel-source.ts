import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';

export const NETWORK_SOURCE = new URL('../../../src/solver/fair/assembly/', import.meta.url);
export const LEARNER_SOURCE = new URL('assembly/', import.meta.url);

/** Changes with any file that the kernels are compiled from, so a test can tell that they are stale. */
export function sourceDigest(): string {
  const files = [NETWORK_SOURCE, LEARNER_SOURCE].flatMap((folder) =>
    readdirSync(folder)
      .sort()
      .map((name) => new URL(name, folder)),
  );
  const texts = [...files, new URL('../layout.ts', NETWORK_SOURCE)].map((file) =>
    readFileSync(file, 'utf8').replaceAll('\r', ''),
  );
  return createHash('sha256').update(texts.join()).digest('hex');
}
