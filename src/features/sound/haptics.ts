import type { SoundName } from './sound-recipes.ts';

/** Milliseconds of vibration and of pause, by turns. */
const PATTERNS: Record<SoundName, number[]> = {
  deal: [6, 70, 6, 70, 6],
  flip: [6],
  place: [10],
  foundation: [16],
  refuse: [22, 60, 22],
  recycle: [8, 40, 14],
  win: [20, 90, 20, 90, 20, 90, 70],
};

/** Safari has no `vibrate`. Firefox for Android has one that does nothing, and so has desktop Chrome. */
export const hasHaptics = (): boolean =>
  typeof navigator.vibrate === 'function' &&
  navigator.maxTouchPoints > 0 &&
  !navigator.userAgent.includes('Firefox/');

export function vibrate(name: SoundName): void {
  // Chrome logs an error for a vibration before the first tap.
  if (hasHaptics() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate(PATTERNS[name]);
  }
}
