import type { Move } from '../../engine/moves.ts';
import { movesTo, stepsTo, type Step } from '../../engine/record.ts';
import { clearlyPrefersAnother } from '../fair/second-opinion.ts';
import { knowledgeOf } from '../fair/knowledge.ts';
import { shorten } from '../shorten.ts';
import { MAX_APP_STATES, solve } from '../solve.ts';
import type { Plan, Review } from './answers.ts';
import { HINT_STATES } from './budgets.ts';
import { readPlan } from './plan.ts';
import { aimOf, reasonFor } from './reasons.ts';
import type { Line } from './short-lines.ts';
import { winningLine } from './winning-line.ts';

/** Each round of the search: the states for one position, and how many positions may exceed them. */
const ROUNDS = [
  { maxStates: HINT_STATES, misses: 12 },
  { maxStates: MAX_APP_STATES, misses: 2 },
];

/** Up to `winnable` a game could be won, by `line`. From `lost` on it could not. */
interface Bounds {
  winnable: number;
  line: Line;
  lost: number;
}

function boundsFromPlan(steps: readonly Step[], plan: Plan | undefined): Bounds {
  const restFrom = readPlan(steps[0], plan);
  const winnable = steps.findLastIndex(({ position }) => restFrom(position));
  const line = winnable < 0 ? [] : (restFrom(steps[winnable].position) ?? []);
  return { winnable, line, lost: steps.length };
}

/** A lost game stays lost, so halving finds the turn. It steps round undecided positions. */
function narrow(steps: readonly Step[], bounds: Bounds, round: (typeof ROUNDS)[number]): void {
  const undecided = new Set<number>();
  while (undecided.size < round.misses) {
    const open = steps
      .slice(bounds.winnable + 1, bounds.lost)
      .filter((s) => !undecided.has(s.count));
    if (open.length === 0) return;
    const last = open[open.length - 1];
    const { position, count } = last === steps.at(-1) ? last : open[open.length >> 1];
    const { verdict, line } = solve(position, { maxStates: round.maxStates });
    if (verdict === 'unknown') undecided.add(count);
    else if (verdict === 'lost') bounds.lost = count;
    else Object.assign(bounds, { winnable: count, line });
  }
}

function losingMove(step: Step, played: Move, win: Line): Review {
  const { position } = step;
  const { line } = winningLine(step, () => [...movesTo(step), ...shorten(position, win)]);
  return {
    kind: 'losing-move',
    index: step.count,
    better: line[0],
    reason: reasonFor(position, line[0], aimOf(position, line)),
    mistake: clearlyPrefersAnother(knowledgeOf(step), played),
  };
}

/** Finds the move after which a game could no longer be won. */
export function review(end: Step, plan?: Plan): Review {
  const steps = stepsTo(end);
  const bounds = boundsFromPlan(steps, plan);
  for (const round of ROUNDS) narrow(steps, bounds, round);
  const { winnable, lost, line } = bounds;
  if (winnable === end.count) return { kind: 'winnable' };
  if (lost === 0) return { kind: 'never-winnable' };
  if (lost > winnable + 1) return { kind: 'unknown' };
  return losingMove(steps[winnable], movesTo(end)[winnable], line);
}
