import type { Cue } from './sound-recipes.ts';

/** Milliseconds of vibration and of pause, by turns. */
const PATTERNS: Record<Cue['name'], number[]> = {
  deal: [6, 70, 6, 70, 6],
  flip: [6],
  place: [10],
  foundation: [16],
  suit: [16, 50, 16, 50, 30],
  'last-flip': [8, 40, 8, 40, 20],
  refuse: [22, 60, 22],
  recycle: [8, 40, 14],
  win: [20, 90, 20, 90, 20, 90, 70],
};

/** Safari has no `vibrate`. Firefox for Android has one that does nothing, and so has desktop Chrome. */
export const hasHaptics = (): boolean =>
  typeof navigator.vibrate === 'function' &&
  navigator.maxTouchPoints > 0 &&
  !navigator.userAgent.includes('Firefox/');

/** One pattern for some cues in order of time, as each call of `vibrate` ends the last. */
export function patternOf(cues: readonly Cue[]): number[] {
  const pattern = [0];
  let end = 0;
  for (const { name, ms } of cues) {
    const pause = Math.max(Math.round(ms) - end, 0);
    pattern.push(pause, ...PATTERNS[name]);
    end += PATTERNS[name].reduce((sum, length) => sum + length, pause);
  }
  return pattern;
}

export function vibrate(cues: readonly Cue[]): void {
  // Chrome logs an error for a vibration before the first tap.
  if (hasHaptics() && navigator.userActivation?.hasBeenActive !== false)
    navigator.vibrate(patternOf(cues));
}
