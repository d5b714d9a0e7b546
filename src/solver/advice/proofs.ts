import { makeBoard } from '../../engine/board-writer.ts';
import type { Position } from '../../engine/position.ts';
import { stepsTo, type Step } from '../../engine/record.ts';
import type { Verdict } from '../verdict.ts';

/** What searches have shown of a game's steps, by their counts, other than wins. */
export interface Proved {
  /** From here on the game could not be won. */
  readonly lostFrom?: number;
  /** The longest search gave up on these. */
  readonly undecided: readonly number[];
}

/** Whether turning the stock, and nothing else, comes back to this position. */
const turnsFreely = ({ rules, stock, waste }: Position): boolean =>
  rules.passes === 'unlimited' && (stock.length === 0 || waste.length % rules.draw === 0);

/** The same for positions that differ only by free turns of the stock, and so share a verdict. */
export function verdictKey(position: Position): string {
  const { rules, stock, waste, recycles } = position;
  const unturned = turnsFreely(position)
    ? { ...position, stock: [...waste, ...stock], waste: [] }
    : position;
  const passesLeft = rules.passes === 'unlimited' ? '' : rules.passes - recycles;
  return `${rules.draw} ${passesLeft} ${makeBoard(unturned)}`;
}

/** Remembers the searches that found no win, so that none is made twice. A win is kept as a plan. */
export class Proofs {
  private readonly verdicts = new Map<string, 'lost' | 'unknown'>();
  private readonly keys = new WeakMap<Step, string>();

  about(end: Step): Proved {
    const steps = this.verdicts.size > 0 ? stepsTo(end) : [];
    const counts = (verdict: string): number[] =>
      steps
        .filter((step) => this.verdicts.get(this.keyOf(step)) === verdict)
        .map(({ count }) => count);
    return { lostFrom: counts('lost').at(0), undecided: counts('unknown') };
  }

  /** A lost game stays lost, whatever is played. */
  verdictOf(step: Step): 'lost' | 'unknown' | undefined {
    const { lostFrom, undecided } = this.about(step);
    if (lostFrom !== undefined) return 'lost';
    return undecided.includes(step.count) ? 'unknown' : undefined;
  }

  /** An `unknown` must come from the longest search. */
  add(step: Step, verdict: Verdict): void {
    const key = this.keyOf(step);
    if (verdict === 'winnable') this.verdicts.delete(key);
    else if (this.verdicts.get(key) !== 'lost') this.verdicts.set(key, verdict);
  }

  private keyOf(step: Step): string {
    const key = this.keys.get(step) ?? verdictKey(step.position);
    this.keys.set(step, key);
    return key;
  }
}
