/** How the steps are judged. The generator, the benchmark and the tests share these. */
import { isReached } from '../../../src/engine/goal.ts';
import type { Step } from '../../../src/engine/record.ts';
import { HABITS, type Habit } from '../../../src/solver/journey/chapters.ts';
import { playByHabit } from '../../../src/solver/journey/player.ts';
import type { Task } from '../../../src/solver/journey/rows.ts';
import { playAsBeginner } from '../../../test/support/beginner.ts';

type Aim = Pick<Task, 'step' | 'goal'>;

/** What a player knows who has come as far as a habit's chapter, with that chapter or without. */
export const habitsWith = (habit: Habit): Habit[] => HABITS.slice(0, HABITS.indexOf(habit) + 1);
export const habitsBefore = (habit: Habit): Habit[] => habitsWith(habit).slice(0, -1);

const movesUsed = ({ step, goal }: Aim, end: Step): number =>
  isReached(end.position, goal) ? end.count - step.count : Infinity;

export const movesNeeded = (aim: Aim, habits: readonly Habit[]): number =>
  movesUsed(aim, playByHabit(aim.step, habits, aim.goal));

export function beginnerManages(task: Aim & Pick<Task, 'limit'>, seed: number): boolean {
  const { step, goal, limit } = task;
  const isDone = ({ position, count }: Step): boolean =>
    isReached(position, goal) || count - step.count === limit;
  return movesUsed(task, playAsBeginner(step, seed, isDone)) < Infinity;
}
