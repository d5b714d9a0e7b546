import { tsImport } from 'tsx/esm/api';

/**
 * Vitest turns each imported name into a getter, which makes the solver's inner loops ten times
 * slower. Loaded by Node itself, the same code checks ten times as many positions.
 */
export const {
  bruteForce,
  cardsToFree,
  fewestMoves,
  findPar,
  isPuzzleOf,
  numberedPuzzle,
  hint,
  hintFromRecord,
  unpackMoves,
  shorten,
  solve,
} = await tsImport('./native-exports.ts', import.meta.url);
