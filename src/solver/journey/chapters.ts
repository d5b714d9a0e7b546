/** What each chapter teaches, from the first to the twelfth. */
export const HABITS = [
  'moves',
  'uncover',
  'taller',
  'no-king',
  'king',
  'twin',
  'hold',
  'split',
  'take-down',
  'leave',
  'order',
  'passes',
] as const;
export type Habit = (typeof HABITS)[number];

const [LESSON, GOAL, PUZZLE, GAME] = ['lesson', 'goal', 'puzzle', 'game'] as const;

/** The kinds of a chapter's steps, which are the same in each. */
// prettier-ignore
export const STEP_KINDS = [
  LESSON, GOAL, GOAL, PUZZLE, GOAL, PUZZLE, GOAL, PUZZLE, GOAL, GAME,
  PUZZLE, GOAL, PUZZLE, GOAL, GOAL, PUZZLE, GOAL, PUZZLE, GOAL, GAME,
] as const;
export type StepKind = (typeof STEP_KINDS)[number];

export const STEP_COUNT = HABITS.length * STEP_KINDS.length;

/** Steps and chapters count from 1. */
export const chapterOf = (step: number): number => Math.ceil(step / STEP_KINDS.length);
export const chapterOn = (habit: Habit): number => HABITS.indexOf(habit) + 1;
export const kindOf = (step: number): StepKind => STEP_KINDS[(step - 1) % STEP_KINDS.length];

export const stepsIn = (chapter: number): number[] =>
  STEP_KINDS.map((_, at) => (chapter - 1) * STEP_KINDS.length + at + 1);
