/** Finds the steps that are played with hidden cards: goals and whole games. */
import { WIN } from '../../../src/engine/goal.ts';
import { isWon } from '../../../src/engine/position.ts';
import { stepsBetween, stepsTo } from '../../../src/engine/record.ts';
import { chapterOn } from '../../../src/solver/journey/chapters.ts';
import { playByHabit } from '../../../src/solver/journey/player.ts';
import type { Task } from '../../../src/solver/journey/rows.ts';
import { cardsToFree, verdictOf } from '../puzzles/proofs.ts';
import {
  beginnerAlways,
  canStartAt,
  goalReachedBy,
  leadIn,
  movesBetween,
  turnsIn,
  type Play,
} from './deals.ts';
import { habitsBefore, habitsWith, movesNeeded } from './measures.ts';

const MOST_FORKS = 5;
const SPARE_MOVES = 2;
/** A table with fewer cards to free is all but won. */
const LEAST_TO_FREE = 16;

/**
 * Goals that the chapter's player reaches. Without the chapter's habit, a gentle one takes too many
 * moves for three stars, and any other too many for its limit. The beginner manages only the gentle ones.
 */
export function* goalsIn(play: Play, isGentle: boolean): Generator<Task> {
  const { habit, start, end, forks } = play;
  const chapter = chapterOn(habit);
  const [shortest, longest] = [6 + Math.floor(chapter / 2), 20 + chapter];
  const spread = forks.filter((_, at) => at % Math.ceil(forks.length / MOST_FORKS) === 0);
  for (const fork of spread) {
    const step = leadIn(fork.step, start % 4);
    if (!canStartAt(step) || cardsToFree(step.position) < LEAST_TO_FREE) continue;
    for (const later of (stepsBetween(step, end) ?? []).slice(shortest - 1, longest)) {
      const goal = goalReachedBy(step, later, 3);
      if (!goal) continue;
      const line = movesBetween(step, playByHabit(step, habitsWith(habit), goal));
      const { length } = line;
      if (length < shortest || length > later.count - step.count) continue;
      if (turnsIn(line) > length * 0.55 || movesNeeded({ step, goal }, habitsWith(habit)) > length)
        continue;
      const stars = length + SPARE_MOVES;
      const without = movesNeeded({ step, goal }, habitsBefore(habit));
      const limit = 5 * Math.ceil(((isGentle ? 1.8 : 1.25) * stars + 2) / 5);
      if (habit !== 'moves' && without <= (isGentle ? stars : limit)) continue;
      const task = { habit, cards: [], start, step, goal, limit, stars, line };
      if (beginnerAlways(isGentle, task) && verdictOf(step.position) === 'winnable') yield task;
    }
  }
}

/** The deal as a whole game, if it is won with the chapter's habit and lost without it. */
export function gameIn({ habit, start, end }: Play): Task | undefined {
  const chapter = chapterOn(habit);
  if (!isWon(end.position) || end.count > (chapter < 3 ? 125 : 150)) return undefined;
  const [step] = stepsTo(end);
  const stars = 5 * Math.ceil((end.count + SPARE_MOVES) / 5);
  const line = movesBetween(step, end);
  const task = { habit, cards: [], start, step, goal: WIN, limit: null, stars, line };
  if (habit !== 'moves' && movesNeeded(task, habitsBefore(habit)) < Infinity) return undefined;
  return beginnerAlways(chapter < 4, task) ? task : undefined;
}
