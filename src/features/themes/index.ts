import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { keepAppearance } from './appearance.ts';

const THEMES = panelAction(
  {
    label: () => msg('Themes'),
    icon: 'M12 3a9 9 0 0 0 0 18c2.5 0 1-3 2.5-4.5S21 17 21 12a9 9 0 0 0-9-9zM7.5 12v.01M10 8v.01M15 8v.01',
    place: ['menu', 110],
  },
  () => import('./themes-sheet.ts'),
);

export const themes: Feature = { actions: [THEMES], start: keepAppearance };
