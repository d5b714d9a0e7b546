export { shorten } from '../../../src/solver/shorten.ts';
export { solve } from '../../../src/solver/solve.ts';
export { bruteForce } from './brute-force.ts';
