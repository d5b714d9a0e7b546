// What a player has earned. Facts only grow, so two devices merge to the best of each step.
import * as v from 'valibot';
import type { State } from '../../app/state.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { hasEnded, type Game } from '../../engine/game.ts';
import { puzzleOf, stepOf } from '../../engine/kinds.ts';
import { chapterOn, HABITS, kindOf, STEP_COUNT, stepsIn } from '../../solver/journey/chapters.ts';
import type { Task } from '../../solver/journey/rows.ts';
import { factsOf } from '../../storage/facts.ts';
import { DateSchema } from '../../storage/format.ts';
import { loadSteps, taskOf } from './tasks.ts';

export const MOST_STARS = 3;

/** By a puzzle's number: the date on which it was first solved. */
export const solvedPuzzles = factsOf('solved-puzzle', v.object({ date: DateSchema }));

/** By a step and a count of stars, such as `12 3`: the game that first earned them. */
export const earnedStars = factsOf('stars', v.string());

export interface Progress {
  /** The best of each step that is done. */
  readonly stars: ReadonlyMap<number, number>;
  readonly solved: ReadonlySet<number>;
}

export const NO_PROGRESS: Progress = { stars: new Map(), solved: new Set() };

export async function readProgress(): Promise<Progress> {
  const [earned, puzzles] = await Promise.all([earnedStars.ids(), solvedPuzzles.ids()]);
  const solved = new Set(puzzles.map(Number));
  const stars = new Map<number, number>();
  // A puzzle that was solved by its own number has the star for reaching its goal.
  if (solved.size > 0)
    for (const [at, puzzle] of (await loadSteps()).STEP_PUZZLES.entries())
      if (puzzle && solved.has(puzzle)) stars.set(at + 1, 1);
  for (const [step, count] of earned.map((id) => id.split(' ').map(Number)))
    if (step >= 1 && step <= STEP_COUNT && count >= 1 && count <= MOST_STARS)
      stars.set(step, Math.max(count, stars.get(step) ?? 0));
  return { stars, solved };
}

/** The stars of a game that has reached its goal. Being shown the solution is as good as Hint. */
export function starsFor({ aids, step }: Game, task: Task): number {
  if (aids.includes('hint') || aids.includes('solution')) return 1;
  return step.count <= task.stars ? MOST_STARS : 2;
}

export async function keepWin(game: Game, date: LocalDate): Promise<void> {
  const task = await taskOf(game);
  const puzzle = task?.puzzle ?? puzzleOf(game);
  await Promise.all([
    task && earnedStars.add(`${stepOf(game)} ${starsFor(game, task)}`, game.id),
    puzzle && solvedPuzzles.add(String(puzzle), { date }),
  ]);
}

export const stepsDoneIn = ({ stars }: Progress, chapter: number): number =>
  stepsIn(chapter).filter((step) => stars.has(step)).length;

export const isFinished = ({ stars }: Progress, chapter: number): boolean =>
  stepsIn(chapter).every((step) => stars.has(step));

export async function finishedChapters(): Promise<number[]> {
  const progress = await readProgress();
  return HABITS.map(chapterOn).filter((chapter) => isFinished(progress, chapter));
}

/** The numbered puzzles that are solved, and the Journey's own. */
export async function countPuzzlesSolved(): Promise<number> {
  const { stars, solved } = await readProgress();
  const steps = [...stars.keys()].filter((step) => kindOf(step) === 'puzzle');
  const numbers = steps.length > 0 ? (await loadSteps()).STEP_PUZZLES : [];
  return solved.size + steps.filter((step) => !numbers[step - 1]).length;
}

/** The first step after one that has no star, going round to the start. */
export const stepAfter = ({ stars }: Progress, after: number): number | undefined =>
  Array.from({ length: STEP_COUNT }, (_, at) => ((after + at) % STEP_COUNT) + 1).find(
    (step) => !stars.has(step),
  );

/** The path goes on from the step that was played last. There is none once every step is done. */
export function nextStep(
  progress: Progress,
  { games: { puzzle: kept } }: State,
): number | undefined {
  const step = kept && stepOf(kept);
  if (step) return hasEnded(kept) ? stepAfter(progress, step) : step;
  const played = [...progress.stars].filter(([, stars]) => stars > 1).map(([each]) => each);
  return stepAfter(progress, Math.max(0, ...played));
}
