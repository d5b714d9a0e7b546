/**
 * Makes the Journey's steps. Each chapter has its own deals, which it goes through in order until it
 * has enough of each kind. `--chapters 3,4` makes only those, and keeps the other rows.
 *
 * Released numbers are permanent. The tests hold the list's checksum, so a run that gives another
 * list, after a change to the solver, must not be committed.
 */
import { parseArgs } from 'node:util';
import {
  chapterOn,
  HABITS,
  STEP_KINDS,
  stepsIn,
  type Habit,
} from '../../src/solver/journey/chapters.ts';
import { PUZZLE_POINTS, STEP_LIST } from '../../src/solver/journey/list.ts';
import {
  makePoint,
  makeRow,
  parsePoint,
  puzzleIn,
  type Task,
} from '../../src/solver/journey/rows.ts';
import { numberedPuzzle } from '../../src/solver/puzzles/numbered.ts';
import { PUZZLE_COUNT } from '../../src/solver/puzzles/puzzle.ts';
import { writeGenerated } from '../generated-file.ts';
import { playsFor, type Play } from './journey/deals.ts';
import { gameIn, goalsIn } from './journey/hidden-cards.ts';
import {
  firstLesson,
  holdingPuzzlesIn,
  lastPassStudiesIn,
  lessonOf,
  numberedTask,
  puzzleOf,
  shortPuzzlesIn,
  studiesIn,
  studyOfPuzzle,
} from './journey/open-cards.ts';

/** Of each chapter's ten goals, how many are gentle. */
const GENTLE_GOALS = [10, 10, 7, 7, 6, 5, 4, 3, 2, 1, 0, 0];
/** The ideas on which there are enough numbered puzzles. */
const NUMBERED: readonly Habit[] = ['king', 'twin', 'split', 'take-down', 'leave', 'order'];
/** These lessons come from numbered puzzles too. The others show a move that the rule of thumb makes. */
const NUMBERED_LESSONS: readonly Habit[] = ['split', 'take-down', 'order'];
/** Neighbouring numbers are often much the same trick. */
const NUMBERS_APART = 20;
/** Deals that gave a step which was dull to play, or taught something else. */
const PASSED_OVER: readonly number[] = [
  302, 100009, 100089, 200045, 200164, 300058, 300140, 300281, 300469,
];

const { values } = parseArgs({ options: { chapters: { type: 'string' } } });
const chapters = values.chapters?.split(',').map(Number) ?? HABITS.map(chapterOn);
const numbers = Array.from({ length: PUZZLE_COUNT }, (_, at) => at + 1);
const points = values.chapters ? PUZZLE_POINTS : numbers.map(studyOfPuzzle).map(makePoint);
const rows = HABITS.flatMap((habit) =>
  stepsIn(chapterOn(habit)).map((step) =>
    chapters.includes(chapterOn(habit)) ? '' : (STEP_LIST[step - 1] ?? ''),
  ),
);

/** The deals that the chapter in hand has used. */
let used = new Set<number>();

/**
 * The numbered puzzles on an idea that no earlier chapter has taken. A later chapter starts further
 * on, where they are longer. Draw 3 waits for its own chapter.
 */
function numbersOn(habit: Habit, chapter: number): number[] {
  const taken = rows.slice(0, stepsIn(chapter)[0] - 1).map(puzzleIn);
  return numbers.slice(NUMBERS_APART * (chapter - chapterOn(habit))).filter((number) => {
    const { habit: own, cards } = parsePoint(points[number - 1]);
    if (own !== habit || cards.length === 0 || taken.includes(number)) return false;
    return chapter >= chapterOn('order') || numberedPuzzle(number)?.step.position.rules.draw === 1;
  });
}

/** The first few tasks that some sources give, one from each at most. */
function gather<Source>(
  count: number,
  sources: Iterable<Source>,
  tasksIn: (source: Source) => Iterable<Task | undefined>,
  suits: (task: Task, found: readonly Task[]) => boolean = () => true,
): Task[] {
  const found: Task[] = [];
  for (const source of sources) {
    if (found.length === count) break;
    for (const task of tasksIn(source)) {
      if (!task || used.has(task.start) || !suits(task, found)) continue;
      used.add(task.start);
      found.push(task);
      break;
    }
  }
  if (found.length < count) throw new Error(`Only ${found.length} of ${count} steps were found.`);
  return found.sort((a, b) => a.stars - b.stars);
}

function lessonsFor(habit: Habit): Task[] {
  if (habit === 'moves') return [firstLesson()];
  if (habit === 'hold')
    return gather(1, playsFor(habit), holdingPuzzlesIn, ({ line }) => line.length >= 4).map(
      (task) => ({ ...task, limit: null }),
    );
  if (NUMBERED_LESSONS.includes(habit))
    return gather(1, numbersOn(habit, chapterOn(habit)), (number) => [
      lessonOf(studyOfPuzzle(number)),
    ]);
  return gather(1, playsFor(habit), (play) => [...studiesIn(play)].map(lessonOf));
}

function puzzlesAbout(habit: Habit, count: number, chapter: number): Task[] {
  if (NUMBERED.includes(habit))
    return gather(
      count,
      numbersOn(habit, chapter),
      (number) => [numberedTask(number)],
      ({ puzzle = 0 }, found) => puzzle >= (found.at(-1)?.puzzle ?? -Infinity) + NUMBERS_APART,
    );
  if (chapterOn(habit) <= 2) return gather(count, playsFor(habit, chapter), shortPuzzlesIn);
  if (habit === 'hold') return gather(count, playsFor(habit, chapter), holdingPuzzlesIn);
  const studies = habit === 'passes' ? lastPassStudiesIn : studiesIn;
  return gather(count, playsFor(habit, chapter), (play) => [...studies(play)].map(puzzleOf));
}

/** From the third chapter on, every second puzzle turns on an earlier chapter's idea. */
function puzzlesFor(habit: Habit): Task[] {
  const chapter = chapterOn(habit);
  const count = STEP_KINDS.filter((kind) => kind === 'puzzle').length;
  const mixed = chapter <= 2 ? 0 : Math.floor(count / 2);
  const earlier = HABITS.slice(0, chapter - 1).reverse();
  return puzzlesAbout(habit, count - mixed, chapter).flatMap((own, at) =>
    at < mixed
      ? [own, ...puzzlesAbout(earlier[(at * (1 + (chapter % 2))) % earlier.length], 1, chapter)]
      : [own],
  );
}

const sortOf = ({ goal }: Task): string => ('up' in goal ? `${goal.up.length} up` : 'uncover');

function goalsFor(habit: Habit): Task[] {
  // The share that one sort may have. Under a half, some are the four Aces, which few deals give.
  const most = chapterOn(habit) <= 3 ? 0.4 : 0.5;
  const goals = (count: number, isGentle: boolean): Task[] =>
    gather(
      count,
      playsFor(habit),
      (play) => goalsIn(play, isGentle),
      (task, found) => found.filter((each) => sortOf(each) === sortOf(task)).length < count * most,
    );
  const count = STEP_KINDS.filter((kind) => kind === 'goal').length;
  const gentle = GENTLE_GOALS[chapterOn(habit) - 1];
  return [...goals(gentle, true), ...goals(count - gentle, false)];
}

for (const chapter of chapters) {
  const habit = HABITS[chapter - 1];
  console.log(`Chapter ${chapter}: ${habit}`);
  used = new Set(PASSED_OVER);
  const tasks = {
    lesson: lessonsFor(habit),
    puzzle: puzzlesFor(habit),
    goal: goalsFor(habit),
    game: gather(2, playsFor(habit), (play: Play) => [gameIn(play)]),
  };
  for (const [at, step] of stepsIn(chapter).entries())
    rows[step - 1] = makeRow(tasks[STEP_KINDS[at]].shift() as Task);
}

await writeGenerated(
  new URL('../../src/solver/journey/list.ts', import.meta.url),
  'journey',
  `
  /** From step 1 on, as \`rows.ts\` writes them. */
  export const STEP_LIST: readonly string[] = ${JSON.stringify(rows)};

  /** What each numbered puzzle turns on, from puzzle 1 on. */
  export const PUZZLE_POINTS: readonly string[] = ${JSON.stringify(points)};`,
);
