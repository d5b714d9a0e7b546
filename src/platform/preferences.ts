import type { Settings } from '../settings/settings.ts';

export const prefersDark = matchMedia('(prefers-color-scheme: dark)');
export const prefersStill = matchMedia('(prefers-reduced-motion: reduce)');

export const isDark = (appearance: Settings['appearance']): boolean =>
  appearance === 'system' ? prefersDark.matches : appearance === 'dark';
