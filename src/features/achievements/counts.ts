// What the achievements that no result earns are counted from.
import type { Counts } from '../../records/achievements.ts';
import { countMatchesWon } from '../friends/for-sheets.ts';
import { coachCounts } from '../review/for-sheets.ts';
import { solvedPuzzles } from '../puzzles/index.ts';
import { factsOf } from '../../storage/facts.ts';
import { DateSchema } from '../../storage/format.ts';

/** The day on which the player was told of each, by its id. */
export const earnedDates = factsOf('achievement', DateSchema);

export async function readCounts(): Promise<Counts> {
  const [coached, solved, challengesWon] = await Promise.all([
    coachCounts(),
    solvedPuzzles.all(),
    countMatchesWon(),
  ]);
  return { ...coached, puzzles: solved.size, challengesWon };
}
