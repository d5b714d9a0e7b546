import { msg } from '@lit/localize';
import type { GameRows } from '../../app/game-row.ts';
import { OPEN_DEAL } from './index.ts';

export const gameRows: GameRows = () => [
  {
    action: OPEN_DEAL,
    picture: 'open',
    note: () => msg('By its number or its link'),
    isMinor: true,
  },
];
