import { msg, str } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { formatNumber } from '../../text/format.ts';
import { FRIENDS } from './index.ts';
import { countWaiting } from './matches.ts';

export const gameRows: GameRows = async (state) => {
  const waiting = await countWaiting(state);
  const count = formatNumber(waiting);
  const note = (): string =>
    waiting > 0 ? msg(str`Challenges waiting: ${count}`) : msg('Play the same cards as a friend');
  return [{ action: FRIENDS, picture: 'friends', note, isMinor: waiting === 0 }];
};
