export { cardsToFree, isPuzzleOf } from '../../../src/scripts/puzzle-proofs.ts';
export { hint, hintFromRecord } from '../../../src/solver/advice/hint.ts';
export { unpackMoves } from '../../../src/solver/packed-moves.ts';
export { findPar } from '../../../src/solver/par/par.ts';
export { numberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
export { shorten } from '../../../src/solver/shorten.ts';
export { solve } from '../../../src/solver/solve.ts';
export { bruteForce, fewestMoves } from './brute-force.ts';
