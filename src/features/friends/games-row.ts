import { msg, str } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { FRIENDS } from './index.ts';
import { countWaiting } from './matches.ts';

export const gameRows: GameRows = async (state) => {
  const count = await countWaiting(state);
  const note = (): string =>
    count > 0 ? msg(str`Challenges waiting: ${count}`) : msg('Play the same cards as a friend');
  return [{ action: FRIENDS, picture: 'friends', note, isMinor: count === 0 }];
};
