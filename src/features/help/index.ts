import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

const HELP = panelAction(
  {
    label: () => msg('Help'),
    icon: 'M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17v.01',
    place: ['menu', 130],
  },
  () => import('./help-sheet.ts'),
);

export const KEYBOARD = panelAction(
  { label: () => msg('Keyboard'), keys: ['?'] },
  () => import('./keys-sheet.ts'),
);

export const help: Feature = { actions: [HELP, KEYBOARD] };
