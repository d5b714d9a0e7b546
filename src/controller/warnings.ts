import { msg } from '@lit/localize';
import type { Marks } from './marks.ts';
import type { Saver, Trouble } from './saver.ts';

const describe = (trouble: Trouble): string =>
  ({
    failed: msg('This game is not being saved: the browser’s storage is full or blocked.'),
    newer: msg(
      'This game is not being saved: a newer version’s data is here, and is left untouched.',
    ),
    damaged: msg('A saved game or setting could not be read. It has been kept aside.'),
  })[trouble];

/** Tells the player when storage lets them down, until they dismiss it or it recovers. */
export function warnOfTrouble(saver: Saver, marks: Marks): void {
  saver.trouble.watch((trouble) =>
    marks.patch({ warning: trouble && { text: () => describe(trouble) } }),
  );
}
