import { msg, str } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { FRIENDS } from './index.ts';
import { readWaiting } from './store.ts';

export const gameRows: GameRows = async () => {
  const { length } = await readWaiting();
  const note = (): string =>
    length > 0 ? msg(str`Challenges waiting: ${length}`) : msg('Play the same cards as a friend');
  return [{ action: FRIENDS, note, isMinor: length === 0 }];
};
