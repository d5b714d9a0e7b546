import type { Move } from '../../engine/moves.ts';
import { movesTo, stepsTo, type Step } from '../../engine/record.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import type { Plan } from './answers.ts';
import { HINT_STATES, MAX_APP_STATES } from './budgets.ts';
import { knownWin, readPlan } from './plan.ts';
import { verdictKey, type Proved } from './proofs.ts';
import type { Line } from './short-lines.ts';
import { winningLine } from './winning-line.ts';

/** Each round of the search: the states for one position, and how many positions may exceed them. */
const ROUNDS = [
  { maxStates: HINT_STATES, misses: 12 },
  { maxStates: MAX_APP_STATES, misses: 2 },
];

export interface LosingMove {
  /** Into the game's moves, so also how many moves Rewind keeps. */
  readonly index: number;
  /** A move in its place that keeps the game winnable. */
  readonly better: Move;
}

/** Where a game stopped being winnable, and all that was proved on the way. */
export type Review = Proved & {
  /** The count of the last step that is known to be winnable, or −1. */
  readonly winnableTo: number;
  /** A win through that step. */
  readonly plan?: Plan;
} & (
    | { readonly kind: 'winnable' | 'never-winnable' | 'unknown' }
    | ({ readonly kind: 'losing-move' } & LosingMove)
  );

/** A lost game stays lost, so halving finds the move that lost it. */
class Bisection {
  /** Up to `winnable` the game could be won, by `line`. From `lost` on it could not. */
  winnable: number;
  line: Line;
  lost: number;
  /** Whether `line` is still the rest of the plan that was given. */
  isPlanned = true;
  private readonly keys: readonly string[];
  private readonly hardest: Set<string>;

  constructor(
    private readonly steps: readonly Step[],
    private readonly plan: Plan | undefined,
    { lostFrom, undecided }: Proved,
  ) {
    const restFrom = readPlan(steps[0], plan);
    this.keys = steps.map(({ position }) => verdictKey(position));
    this.hardest = new Set(undecided.map((count) => this.keys[count]));
    this.winnable = steps.findLastIndex(({ position }) => restFrom(position));
    this.line = this.winnable < 0 ? [] : (restFrom(steps[this.winnable].position) ?? []);
    this.lost = lostFrom ?? steps.length;
  }

  get undecided(): number[] {
    return this.keys.flatMap((key, count) => (this.hardest.has(key) ? count : []));
  }

  /** It tries the end first, and steps round undecided positions. */
  narrow({ maxStates, misses }: (typeof ROUNDS)[number]): void {
    const { steps, keys } = this;
    const missed = maxStates < MAX_APP_STATES ? new Set(this.hardest) : this.hardest;
    for (const most = missed.size + misses; missed.size < most;) {
      const open = steps
        .slice(this.winnable + 1, this.lost)
        .filter(({ count }) => !missed.has(keys[count]));
      if (open.length === 0) return;
      const last = open[open.length - 1];
      const key = keys[(last === steps.at(-1) ? last : open[open.length >> 1]).count];
      const step = steps[keys.lastIndexOf(key)];
      const { verdict, line } = solve(step.position, { maxStates });
      const win = verdict === 'unknown' ? knownWin(step, this.plan) : line;
      if (verdict === 'lost') this.lost = keys.indexOf(key);
      else if (win) [this.winnable, this.line, this.isPlanned] = [step.count, win, false];
      else missed.add(key);
    }
  }
}

/** Finds the move after which a game could no longer be won. */
export function review(end: Step, plan?: Plan, proved: Proved = { undecided: [] }): Review {
  const steps = stepsTo(end);
  const search = new Bisection(steps, plan, proved);
  for (const round of ROUNDS) search.narrow(round);
  const { winnable, lost, undecided, isPlanned } = search;
  const known = {
    winnableTo: winnable,
    lostFrom: lost < steps.length ? lost : undefined,
    undecided,
  };
  if (winnable < 0) return { ...known, kind: lost === 0 ? 'never-winnable' : 'unknown' };

  const step = steps[winnable];
  const planBy = (line: Line): Plan => [...movesTo(step), ...line];
  const line = isPlanned
    ? search.line
    : winningLine(step, () => ({ plan: planBy(shorten(step.position, search.line)) })).line;
  const found = { ...known, plan: isPlanned ? plan : planBy(line) };
  if (step === end) return { ...found, kind: 'winnable' };
  return lost === winnable + 1
    ? { ...found, kind: 'losing-move', index: winnable, better: line[0] }
    : { ...found, kind: 'unknown' };
}
