// How the list writes a step. A row depends only on the rules of the game.
import { cardCode, parseCard, type Card } from '../../engine/cards.ts';
import { deal } from '../../engine/deal.ts';
import { WIN, type Goal } from '../../engine/goal.ts';
import type { Move } from '../../engine/moves.ts';
import { advanceAll, firstStep, movesTo, stepsTo, type Step } from '../../engine/record.ts';
import { sameRules, type Rules } from '../../engine/rules.ts';
import { packMoves, unpackMoves } from '../packed-moves.ts';
import { puzzleRules } from '../puzzles/numbered.ts';
import type { Habit } from './chapters.ts';

/** What a lesson or a puzzle turns on. */
export interface Point {
  readonly habit: Habit;
  /** The card that must wait, or make an unusual move, and then the card that gains by it. */
  readonly cards: readonly Card[];
}

export interface Task extends Point {
  /** The deal, and the step of it at which the task begins. */
  readonly start: number;
  readonly step: Step;
  readonly goal: Goal;
  /** The most moves allowed. */
  readonly limit: number | null;
  /** The most moves for three stars. */
  readonly stars: number;
  /** Moves that earn them. */
  readonly line: readonly Move[];
  /** Its number, if it is one of the numbered puzzles. */
  readonly puzzle?: number;
}

export const JOURNEY_RULES: readonly Rules[] = [
  puzzleRules(1),
  puzzleRules(3),
  { ...puzzleRules(1), scoring: 'vegas', passes: 1 },
  { ...puzzleRules(3), scoring: 'vegas', passes: 3 },
];

const makeCards = (cards: readonly Card[]): string => cards.map(cardCode).join('');
const parseCards = (text: string): Card[] =>
  (text.match(/../g) ?? []).flatMap((code) => parseCard(code) ?? []);

function makeGoal(goal: Goal): string {
  if ('up' in goal) return `^${makeCards(goal.up)}`;
  return 'uncover' in goal ? goal.uncover.join('') : '';
}

function parseGoal(text: string): Goal {
  if (text.startsWith('^')) return { up: parseCards(text.slice(1)) };
  return text ? { uncover: [...text].map(Number) } : WIN;
}

export const makePoint = ({ habit, cards }: Point): string => `${habit},${makeCards(cards)}`;

export function parsePoint(row: string): Point {
  const [habit, cards] = row.split(',');
  return { habit: habit as Habit, cards: parseCards(cards) };
}

export const puzzleIn = (row: string): number | undefined => Number(row.split(',')[2]) || undefined;

export function makeRow(task: Task): string {
  const { step, start, goal, limit, stars, line, puzzle } = task;
  const rules = JOURNEY_RULES.findIndex((each) => sameRules(each, step.position.rules));
  const leadIn = packMoves(stepsTo(step)[0].position, movesTo(step));
  const packed = packMoves(step.position, line);
  return [
    makePoint(task),
    puzzle,
    rules,
    start,
    leadIn,
    makeGoal(goal),
    limit,
    stars,
    packed,
  ].join();
}

export function parseRow(row: string): Task {
  const [rules, start, leadIn, goal, limit, stars, packed] = row.split(',').slice(3);
  const dealt = deal(Number(start), JOURNEY_RULES[Number(rules)]);
  const end = advanceAll(firstStep(dealt), unpackMoves(dealt, leadIn));
  if (!end.ok) throw new Error(`A step does not replay: ${row}`);
  return {
    ...parsePoint(row),
    puzzle: puzzleIn(row),
    start: Number(start),
    step: end.value,
    goal: parseGoal(goal),
    limit: limit ? Number(limit) : null,
    stars: Number(stars),
    line: unpackMoves(end.value.position, packed),
  };
}
