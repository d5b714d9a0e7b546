import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

export const SETTINGS = panelAction(
  {
    label: () => msg('Settings'),
    picture: 'settings',
    place: ['menu', 120],
  },
  () => import('./settings-sheet.ts'),
);

export const settings: Feature = { actions: [SETTINGS] };
