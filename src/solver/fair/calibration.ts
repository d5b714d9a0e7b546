import type { KnownPosition } from './known-position.ts';

const FACE_DOWN_AT_START = 21;

/** What a chance is worked out from: the estimate's log odds, the face-down cards, and a constant. */
export const calibrationInputs = (win: number, { faceDown }: KnownPosition): number[] => [
  Math.log(win / (1 - win)),
  faceDown / FACE_DOWN_AT_START,
  1,
];

export const chanceFrom = (inputs: readonly number[], calibration: readonly number[]): number =>
  1 / (1 + Math.exp(-inputs.reduce((sum, input, i) => sum + input * calibration[i], 0)));

/**
 * A network estimates how the quick player would fare, and the hints do better, the more so the
 * more cards are face down. This turns its estimate for a goal into the hints' chance.
 */
export function calibrated(
  win: number,
  goal: KnownPosition,
  calibration: readonly number[],
): number {
  if (win === 0 || win === 1) return win;
  return Math.round(1000 * chanceFrom(calibrationInputs(win, goal), calibration)) / 1000;
}
