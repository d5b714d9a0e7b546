import type { Card } from './cards.ts';
import { isMoveToken, play, type MoveEffect, type Move } from './moves.ts';
import { isFoundation, type Position } from './position.ts';
import { fail, succeed, type Outcome } from './problems.ts';
import type { Rules } from './rules.ts';
import { scoreAfter, startingScore } from './scoring.ts';

/** A deal number, or board text. */
export type Start = number | string;

/** The facts of a game. Position and score are derived from them. */
export interface GameRecord {
  readonly start: Start;
  readonly rules: Rules;
  readonly moves: readonly Move[];
}

/** One moment of a game, linked to the one before, so a move or an Undo costs the same at any length. */
export interface Step {
  readonly position: Position;
  /** Without the time bonus. */
  readonly score: number;
  /** How many moves led here. */
  readonly count: number;
  /** Cards that came down from the foundations and have not gone back, which Auto-play leaves. */
  readonly takenDown: readonly Card[];
  /** How this step was reached. The start has none. */
  readonly last?: { readonly from: Step; readonly move: Move; readonly effect: MoveEffect };
}

export const firstStep = (position: Position): Step => ({
  position,
  score: startingScore(position.rules),
  count: 0,
  takenDown: [],
});

function takenDownAfter(cards: readonly Card[], effect: MoveEffect): readonly Card[] {
  if (effect.kind !== 'card') return cards;
  if (isFoundation(effect.to)) return cards.filter((card) => card !== effect.card);
  return isFoundation(effect.from) ? [...cards, effect.card] : cards;
}

/** The step after a move, or `undefined` if the move is not legal. */
export function advance(from: Step, move: Move): Step | undefined {
  const played = play(from.position, move);
  return (
    played && {
      position: played.position,
      score: scoreAfter(from.score, played.effect, from.position.rules),
      count: from.count + 1,
      takenDown: takenDownAfter(from.takenDown, played.effect),
      last: { from, move: played.move, effect: played.effect },
    }
  );
}

/** The step after several moves, or the first of them that cannot be made. */
export function advanceAll(from: Step, moves: readonly Move[]): Outcome<Step> {
  let step = from;
  for (const text of moves) {
    const next = advance(step, text);
    if (!next) {
      const cause = isMoveToken(text) ? 'illegal-move' : 'bad-move';
      return fail({ cause, number: step.count + 1, text });
    }
    step = next;
  }
  return succeed(step);
}

/** Every step from the start to this one. */
export function stepsTo(end: Step): Step[] {
  const steps: Step[] = [];
  for (let step: Step | undefined = end; step; step = step.last?.from) steps.push(step);
  return steps.reverse();
}

/** The moves that led to a step, as a record writes them. */
export const movesTo = (end: Step): Move[] => stepsTo(end).flatMap((step) => step.last?.move ?? []);

/** The steps after `from` that lead to `to`, or `undefined` if it does not follow from it. */
export function stepsBetween(from: Step, to: Step): Step[] | undefined {
  const steps: Step[] = [];
  let step = to;
  for (; step.count > from.count && step.last; step = step.last.from) steps.push(step);
  return step === from ? steps.reverse() : undefined;
}
