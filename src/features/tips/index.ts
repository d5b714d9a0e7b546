import type { Feature } from '../../app/feature.ts';

export const tips: Feature = { later: () => import('./tips.ts') };
