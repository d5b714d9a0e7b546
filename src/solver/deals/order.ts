import type { Move } from '../../engine/moves.ts';
import type { Rules } from '../../engine/rules.ts';

export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
export type Difficulty = 'any' | Grade;

/** What kind of deal is wanted. */
export interface DealOrder {
  readonly rules: Rules;
  /** Whether the fair hints must win it. Otherwise it need only be winnable. */
  readonly fair: boolean;
  /** A grade that these rules do not offer stands for the next harder one. */
  readonly difficulty: Difficulty;
  /** A 32-bit integer. The same order always gets the same deal. */
  readonly seed: number;
  /** The deals that the player has had. */
  readonly exclude: readonly number[];
}

export interface GradedDeal {
  readonly deal: number;
  readonly grade: Grade;
}

export interface ProvedDeal extends GradedDeal {
  /** Every move from the deal to a win. */
  readonly plan: readonly Move[];
}

/** The grades that can be told apart under some rules, easiest first. */
export const gradesOffered = ({ draw, passes }: Rules): readonly Grade[] =>
  passes === 1 || (draw === 3 && passes === 3) ? ['easy', 'hard'] : GRADES;

/** The grade that a difficulty stands for under some rules. */
export const difficultyUnder = (rules: Rules, difficulty: Difficulty): Difficulty =>
  difficulty === 'any' || gradesOffered(rules).includes(difficulty) ? difficulty : 'hard';
