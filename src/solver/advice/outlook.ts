import type { Move } from '../../engine/moves.ts';
import { isAllFaceUp, isWon, type Position } from '../../engine/position.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import type { Outlook } from './answers.ts';
import { FINISH_STATES, FEWER_PASSES_STATES } from './budgets.ts';
import { hasUsefulMove } from './useful-moves.ts';

const MOST_PASSES = 3;

/** The same cards under each tighter limit of passes that the rules can express, tightest first. */
function withFewerPasses(position: Position): Position[] {
  const { rules, recycles } = position;
  const limits = rules.passes === 'unlimited' ? MOST_PASSES : rules.passes - recycles - 1;
  return Array.from({ length: limits }, (_, recyclesLeft) => ({
    ...position,
    rules: { ...rules, passes: MOST_PASSES },
    recycles: MOST_PASSES - 1 - recyclesLeft,
  }));
}

function finishingLine(position: Position): Move[] | undefined {
  const { verdict, line } = solve(position, { maxStates: FINISH_STATES });
  if (verdict !== 'winnable') return undefined;
  for (const limited of withFewerPasses(position)) {
    const solved = solve(limited, { maxStates: FEWER_PASSES_STATES });
    if (solved.verdict === 'winnable') return shorten(limited, solved.line);
  }
  return shorten(position, line);
}

/** What the table shows without being asked: the no-moves notice, or Finish it. */
export function outlook(position: Position): Outlook {
  if (isWon(position)) return { stuck: false };
  const finish = isAllFaceUp(position) ? finishingLine(position) : undefined;
  return finish ? { stuck: false, finish } : { stuck: !hasUsefulMove(position) };
}
