// What the achievements that no result earns are counted from.
import type { Counts } from '../records/achievements.ts';
import { matches } from './challenges.ts';
import { coachCounts, solvedPuzzles } from './coaching.ts';
import { factsOf } from './facts.ts';
import { DateSchema } from './format.ts';

/** The day on which the player was told of each, by its id. */
export const earnedDates = factsOf('achievement', DateSchema);

export async function readCounts(): Promise<Counts> {
  const [coached, solved, played] = await Promise.all([
    coachCounts(),
    solvedPuzzles.all(),
    matches.all(),
  ]);
  const challengesWon = [...played.values()].filter(({ outcome }) => outcome === 'won').length;
  return { ...coached, puzzles: solved.size, challengesWon };
}
