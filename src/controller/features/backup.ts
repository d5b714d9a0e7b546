import type { Feature } from '../services.ts';

export const backup: Feature = () => () => undefined;
