export { journeyEnding } from './ending.ts';
export { gameRows } from './games-row.ts';
export { backToLastChance, hintAtGoal } from './hint.ts';
export { chapterFor } from './journey-sheet.ts';
export { openPuzzle, openStep } from './opening.ts';
export { countPuzzlesSolved, finishedChapters } from './progress.ts';
export { isLesson } from './tasks.ts';
