import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

export const SETTINGS = panelAction(
  {
    label: () => msg('Settings'),
    icon: 'M3 7h9M18 7h3M3 17h3M12 17h9M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0',
    place: ['menu', 120],
  },
  () => import('./settings-sheet.ts'),
);

export const settings: Feature = { actions: [SETTINGS] };
