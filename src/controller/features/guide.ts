import type { Feature } from '../services.ts';

export const guide: Feature = () => () => undefined;
