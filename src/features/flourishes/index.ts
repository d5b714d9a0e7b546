import type { Feature } from '../../app/feature.ts';

export const flourishes: Feature = { later: () => import('./showing.ts') };
