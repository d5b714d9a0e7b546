import { GRADES, type Grade } from '../../engine/game.ts';
import type { Move } from '../../engine/moves.ts';
import type { Rules } from '../../engine/rules.ts';

export type Difficulty = 'any' | Grade;

/** What kind of deal is wanted. */
export interface DealOrder {
  readonly rules: Rules;
  /** Whether the fair hints must win it. Otherwise it need only be winnable. */
  readonly fair: boolean;
  /** A grade that these rules do not offer stands for Hard. */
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
export function gradesOffered({ draw, passes }: Rules): readonly Grade[] {
  if (draw === 3 && passes === 1) return ['hard'];
  return passes === 1 || (draw === 3 && passes === 3) ? ['easy', 'hard'] : GRADES;
}

/** The grade that a difficulty stands for under some rules. */
export const difficultyUnder = (rules: Rules, difficulty: Difficulty): Difficulty =>
  difficulty === 'any' || gradesOffered(rules).includes(difficulty) ? difficulty : 'hard';

/** Deals that ship with the game, by draw, passes and grade. Each number is the gap from the last. */
export type DealTable = Record<
  Rules['draw'],
  Record<Rules['passes'], Partial<Record<Grade, readonly number[]>>>
>;

export function dealsIn(table: DealTable, rules: Rules, difficulty: Difficulty): GradedDeal[] {
  const wanted = difficultyUnder(rules, difficulty);
  return (wanted === 'any' ? GRADES : [wanted]).flatMap((grade) => {
    let deal = 0;
    const gaps = table[rules.draw][rules.passes][grade] ?? [];
    return gaps.map((gap) => ({ deal: (deal += gap), grade }));
  });
}

/** Fills an order at once from a table, unless the player has had every deal there. */
export function pickFrom(table: DealTable, order: DealOrder): GradedDeal | undefined {
  const had = new Set(order.exclude);
  const left = dealsIn(table, order.rules, order.difficulty).filter(({ deal }) => !had.has(deal));
  return left.at(order.seed % left.length);
}
