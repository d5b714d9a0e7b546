import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

const MENU = panelAction(
  { label: () => msg('Menu'), icon: 'M4 6h16M4 12h16M4 18h16', place: ['bar', 10] },
  () => import('./menu-sheet.ts'),
);

export const menu: Feature = { actions: [MENU] };
