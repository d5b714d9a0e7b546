import * as v from 'valibot';
import { DECK, rankOf, suitOf, type Card } from './cards.ts';
import { COLUMNS, foundationHeight, isWon, type Position } from './position.ts';

const indexesBelow = (length: number): v.GenericSchema<number[]> =>
  v.array(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(length - 1)));

export const GoalSchema = v.union([
  v.object({ win: v.literal(true) }),
  v.object({ up: indexesBelow(DECK.length) }),
  v.object({ uncover: indexesBelow(COLUMNS.length) }),
]);

/** What a game is played for: the win, some cards on the foundations, or columns with none hidden. */
export type Goal = v.InferOutput<typeof GoalSchema>;

export const WIN: Goal = { win: true };

export const cardsNotUp = (position: Position, cards: readonly Card[]): Card[] =>
  cards.filter((card) => foundationHeight(position, suitOf(card)) < rankOf(card));

export const hiddenIn = ({ columns }: Position, indexes: readonly number[]): number =>
  indexes.reduce((count, index) => count + columns[index].down.length, 0);

export function isReached(position: Position, goal: Goal): boolean {
  if ('up' in goal) return cardsNotUp(position, goal.up).length === 0;
  return 'uncover' in goal ? hiddenIn(position, goal.uncover) === 0 : isWon(position);
}
