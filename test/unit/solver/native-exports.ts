export { hint, hintFromRecord } from '../../../src/solver/advice/hint.ts';
export { unpackMoves } from '../../../src/solver/packed-moves.ts';
export { shorten } from '../../../src/solver/shorten.ts';
export { solve } from '../../../src/solver/solve.ts';
export { bruteForce } from './brute-force.ts';
