import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

const HELP = panelAction(
  {
    label: () => msg('Help'),
    picture: 'help',
    place: ['menu', 130],
  },
  () => import('./help-sheet.ts'),
);

export const KEYBOARD = panelAction(
  { label: () => msg('Keyboard'), keys: ['?'] },
  () => import('./keys-sheet.ts'),
);

export const help: Feature = { actions: [HELP, KEYBOARD] };
