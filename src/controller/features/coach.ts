import type { Feature } from '../services.ts';

export const coach: Feature = () => () => undefined;
