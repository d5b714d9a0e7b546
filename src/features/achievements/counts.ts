// What the achievements that no result earns are counted from.
import * as v from 'valibot';
import { MOST_COUNTED, type Counts } from '../../records/achievements.ts';
import { factsOf } from '../../storage/facts.ts';
import { DateSchema } from '../../storage/format.ts';
import { countMatchesWon } from '../friends/for-sheets.ts';
import { countPuzzlesSolved } from '../journey/for-sheets.ts';
import { coachCounts } from '../review/for-sheets.ts';

/** The day on which the player was told of each, by its id. */
export const earnedDates = factsOf('achievement', DateSchema);

/** Earlier releases rated each game, and a win rated this high earned Sharp eye. */
const ratings = factsOf('report', v.object({ won: v.boolean(), accuracy: v.number() }));
const SHARP = 95;

/** Whether Sharp eye was earned, even if the player was never told. It reads every rating. */
export const readSharpEye = async (): Promise<boolean> =>
  [...(await ratings.all()).values()].some(({ won, accuracy }) => won && accuracy >= SHARP);

/** Matches are not counted once their achievement is `earned`. */
export async function readCounts(earned: ReadonlyMap<string, unknown>): Promise<Counts> {
  const [coached, puzzles, challengesWon] = await Promise.all([
    coachCounts(MOST_COUNTED),
    countPuzzlesSolved(),
    earned.has('challenges-5') ? 0 : countMatchesWon(),
  ]);
  return { ...coached, puzzles, challengesWon };
}
