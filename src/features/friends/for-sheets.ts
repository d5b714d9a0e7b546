export { matchEnding } from './ending.ts';
export { countMatchesWon } from './matches.ts';
export { openChallenge } from './opening.ts';
export { gameRows } from './games-row.ts';
