import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import type { Reading } from './words.ts';

const readingOf = (reading: Reading, key: string, label: Action['label']): Action => ({
  label,
  keys: [key],
  run: async (services) => (await import('./speaking.ts')).read(services, reading),
});

export const READINGS = [
  readingOf('pile', 'c', () => msg('Read this column or pile')),
  readingOf('board', 'b', () => msg('Read the board')),
  readingOf('foundations', 'a', () => msg('Read the foundations')),
  readingOf('moves', 'm', () => msg('Read the legal moves')),
];

export const speech: Feature = { actions: READINGS, later: () => import('./speaking.ts') };
