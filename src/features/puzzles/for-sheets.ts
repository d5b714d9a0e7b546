export { openPuzzle } from './opening.ts';
export { gameRows } from './games-row.ts';
