import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

export const GAMES = panelAction(
  {
    label: () => msg('Games'),
    icon: 'M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z',
    place: ['bar', 20],
  },
  () => import('./games-sheet.ts'),
);

export const games: Feature = { actions: [GAMES] };
