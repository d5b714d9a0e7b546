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

/** Safari has no `vibrate`. Desktop Chrome has one that does nothing, so a touch screen is asked for too. */
export const hasHaptics = (): boolean =>
  typeof navigator.vibrate === 'function' && navigator.maxTouchPoints > 0;

export function vibrate(name: SoundName): void {
  // Chrome logs an error for a vibration before the first tap.
  if (hasHaptics() && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate(PATTERNS[name]);
  }
}
