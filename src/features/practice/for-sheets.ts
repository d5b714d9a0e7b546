import { msg, str } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { PRACTISE } from './index.ts';
import { dueIn } from './pile.ts';
import { readPile } from './store.ts';

export const gameRows: GameRows = async ({ today }) => {
  const { length } = dueIn(await readPile(), today);
  const note = (): string => msg(str`Due today: ${length}`);
  return length > 0 ? [{ action: PRACTISE, picture: 'review', note }] : [];
};
