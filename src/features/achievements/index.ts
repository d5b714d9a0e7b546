import type { Feature } from '../../app/feature.ts';

export const achievements: Feature = { later: () => import('./telling.ts') };
