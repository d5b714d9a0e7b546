export { openPuzzle } from './opening.ts';
