import { deal } from '../../engine/deal.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { advanceAll, stepsTo, type Step } from '../../engine/record.ts';
import { DAILY_WINS } from '../deals/daily-wins.ts';
import { unpackMoves } from '../packed-moves.ts';
import { adaptLine } from '../shorten.ts';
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

/** The win that ships with the game, if it is a Daily too hard for a hint's own search. */
function shippedPlan(step: Step): Plan | undefined {
  const start = stepsTo(step)[0].position;
  const key = positionKey(start);
  const win = Object.entries(DAILY_WINS[start.rules.draw]).find(
    ([number]) => positionKey(deal(Number(number), start.rules)) === key,
  );
  return win && unpackMoves(deal(Number(win[0]), { ...start.rules, passes: 'unlimited' }), win[1]);
}

/** The rest of a plan. If the player has left it, its cards in the same order may still win. */
function followPlan(step: Step, plan: Plan | undefined): Line | undefined {
  const restFrom = readPlan(step, plan);
  const left = stepsTo(step).findLast(({ position }) => restFrom(position));
  const rest = left && restFrom(left.position);
  return !rest || left === step ? rest : adaptLine(step.position, rest);
}

/** A win from a step that takes no search: by a plan that was found before, or by one that ships. */
export const knownWin = (step: Step, plan: Plan | undefined): Line | undefined =>
  followPlan(step, plan) ?? followPlan(step, shippedPlan(step));
