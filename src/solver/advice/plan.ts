import { isWon, type Position } from '../../engine/position.ts';
import { advanceAll, stepsTo, type Step } from '../../engine/record.ts';
import type { Plan } from './answers.ts';
import type { Line } from './short-lines.ts';
import { positionKey } from './stretches.ts';

/**
 * Looks up the rest of a plan from any position on it, however the game got there. A plan comes
 * from storage, so one that does not win this game is ignored.
 */
export function readPlan(step: Step, plan: Plan = []): (position: Position) => Line | undefined {
  const end = advanceAll(stepsTo(step)[0], plan);
  const steps = end.ok && isWon(end.value.position) ? stepsTo(end.value) : [];
  // A plan begins with the player's own moves. The last visit to a position skips their circles.
  const counts = new Map(steps.map(({ position, count }) => [positionKey(position), count]));
  return (position) => {
    const count = counts.get(positionKey(position));
    return count === undefined ? undefined : plan.slice(count);
  };
}
