import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';
import { keepAppearance } from './appearance.ts';

const THEMES = panelAction(
  {
    label: () => msg('Themes'),
    picture: 'themes',
    place: ['menu', 110],
  },
  () => import('./themes-sheet.ts'),
);

export const themes: Feature = {
  actions: [THEMES],
  start: keepAppearance,
  later: () => import('./trimmings.ts'),
};
