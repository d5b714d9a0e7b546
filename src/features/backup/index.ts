import { msg } from '@lit/localize';
import { panelAction } from '../../app/actions.ts';
import type { Feature } from '../../app/feature.ts';

export const BACKUP = panelAction(
  { label: () => msg('Backup and restore') },
  () => import('./backup-sheet.ts'),
);

export const backup: Feature = { actions: [BACKUP], later: () => import('./reminding.ts') };
