import type { Feature } from '../services.ts';

export const tips: Feature = () => () => undefined;
