// The steps, and the puzzles beside them. The app loads this file only when one is wanted.
import { numberedPuzzle } from '../puzzles/numbered.ts';
import { chapterOn } from './chapters.ts';
import { PUZZLE_POINTS, STEP_LIST } from './list.ts';
import { parsePoint, parseRow, puzzleIn, type Point, type Task } from './rows.ts';

export { numberedPuzzle };

const parsed = new Map<number, Task>();

export function journeyStep(number: number): Task | undefined {
  if (number - 1 in STEP_LIST && !parsed.has(number))
    parsed.set(number, parseRow(STEP_LIST[number - 1]));
  return parsed.get(number);
}

/** From step 1 on: the numbered puzzle that it is, if it is one. */
export const STEP_PUZZLES = STEP_LIST.map(puzzleIn);

export const pointOfPuzzle = (number: number): Point => parsePoint(PUZZLE_POINTS[number - 1]);

/** The numbered puzzles on a chapter's idea that are not on the path. */
export const practiceIn = (chapter: number): number[] =>
  PUZZLE_POINTS.flatMap((row, at) =>
    chapterOn(parsePoint(row).habit) === chapter && !STEP_PUZZLES.includes(at + 1) ? at + 1 : [],
  );
