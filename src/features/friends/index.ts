import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

export const SHARE = panelAction(
  {
    label: () => msg('Share'),
    icon: 'M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7',
    place: ['game-menu', 100],
  },
  () => import('./share-sheet.ts'),
);

export const FRIENDS = panelAction(
  { label: () => msg('Friends'), icon: 'M6 21V4h12l-3 4.5 3 4.5H6' },
  () => import('./friends-sheet.ts'),
);

export const friends: Feature = {
  actions: [SHARE, FRIENDS],
  later: () => import('./opening.ts'),
};
