import type { Feature } from '../../app/feature.ts';

export const sound: Feature = { later: () => import('./playing.ts') };

export { hasHaptics } from './haptics.ts';
