// Which moves of a game came from Hint. They are neither blamed nor praised.
import type { Step } from '../../engine/record.ts';
import type { Plan } from '../advice/answers.ts';
import { hint } from '../advice/hint.ts';

/** The counts of the steps whose next move Hint gave, or `unknown` if Hint was used, but not where. */
export type Hinted = readonly number[] | 'unknown';

export interface HintedMoves {
  isKnown(count: number): boolean;
  /** It searches, so it is asked only about a move that is about to be named. */
  isLikely(count: number): boolean;
}

/**
 * A link cannot say which moves were hinted. So a move is also let off if it, and every move after
 * it, is what the hint that sees every card would give.
 */
export function hintedIn(steps: readonly Step[], hinted: Hinted = []): HintedMoves {
  const known = new Set(hinted === 'unknown' ? [] : hinted);
  let hintsFrom = steps.length - 1;
  function isLikely(count: number): boolean {
    let plan: Plan | undefined;
    for (let at = count; at < hintsFrom; at++) {
      const given = hint(steps[at], plan, 'unknown');
      if (given.move !== steps[at + 1].last?.move) return false;
      if (hinted === 'unknown') return true;
      plan = given.plan;
    }
    hintsFrom = Math.min(hintsFrom, count);
    return true;
  }
  return { isKnown: (count) => known.has(count), isLikely };
}
