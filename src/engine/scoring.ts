import type { MoveEffect } from './moves.ts';
import { isColumn, isFoundation } from './position.ts';
import type { Rules } from './rules.ts';

/** Points for each event. `recycle` is by draw. */
export const POINTS = {
  standard: {
    start: 0,
    wasteToColumn: 5,
    toFoundation: 10,
    reveal: 5,
    fromFoundation: -15,
    recycle: { 1: -100, 3: -20 },
  },
  vegas: {
    start: -52,
    wasteToColumn: 0,
    toFoundation: 5,
    reveal: 0,
    fromFoundation: -5,
    recycle: { 1: 0, 3: 0 },
  },
} as const;

/** A Standard win that takes more than `afterSeconds` earns `points` divided by its seconds. */
export const TIME_BONUS = { points: 700_000, afterSeconds: 30 } as const;

export const startingScore = (rules: Rules): number => POINTS[rules.scoring].start;

/** The points of each scoring event in a move, in the order they happen. */
function eventPoints(effect: MoveEffect, rules: Rules): number[] {
  const points = POINTS[rules.scoring];
  if (effect.kind !== 'card') return effect.kind === 'recycle' ? [points.recycle[rules.draw]] : [];
  const { from, to, revealed } = effect;
  if (isFoundation(from)) return isColumn(to) ? [points.fromFoundation] : [];
  const events: number[] = [];
  if (isFoundation(to)) events.push(points.toFoundation);
  else if (from === 'waste') events.push(points.wasteToColumn);
  if (revealed !== undefined) events.push(points.reveal);
  return events;
}

export function scoreAfter(score: number, effect: MoveEffect, rules: Rules): number {
  const floor = rules.scoring === 'standard' ? 0 : -Infinity;
  return eventPoints(effect, rules).reduce((sum, points) => Math.max(floor, sum + points), score);
}

export const timeBonus = (rules: Rules, seconds: number): number =>
  rules.scoring === 'standard' && seconds > TIME_BONUS.afterSeconds
    ? Math.floor(TIME_BONUS.points / seconds)
    : 0;
