import { tsImport } from 'tsx/esm/api';

/** The fair player at its real speed: see ../solver/native.ts. */
export const {
  chanceAfter,
  chanceOf,
  chancesAfter,
  gradeDeal,
  hintWithoutPeeking,
  pickDeal,
  playAsBeginner,
  playFairly,
} = await tsImport('./native-exports.ts', import.meta.url);
