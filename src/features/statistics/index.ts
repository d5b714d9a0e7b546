import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

const STATISTICS = panelAction(
  {
    label: () => msg('Statistics'),
    icon: 'M6 20v-7M12 20V4M18 20V9',
    picture: 'statistics',
    place: ['wide-bar', 70],
  },
  () => import('./statistics-sheet.ts'),
);

export const ACHIEVEMENTS = panelAction({ label: () => msg('Achievements') }, async () => ({
  open: (await import('./statistics-sheet.ts')).openAchievements,
}));

export const statistics: Feature = { actions: [STATISTICS] };
