import type { Position } from '../../engine/position.ts';
import { movesTo, type Step } from '../../engine/record.ts';
import { shorten } from '../shorten.ts';
import { MAX_APP_STATES, solve } from '../solve.ts';
import type { GameVerdict, Judgement, Plan } from './answers.ts';
import { knownWin, readPlan } from './plan.ts';

/** Whether a position can still be won, searched as far as the app's memory allows. */
export function judge(position: Position, withLine = false): Judgement {
  const { verdict, line } = solve(position, { maxStates: MAX_APP_STATES });
  return { verdict, line: withLine && verdict === 'winnable' ? shorten(position, line) : [] };
}

/**
 * The same for a game, which needs no search where a known win serves. The plan that comes back is
 * for the hints. One that still leads from here stays, or hints could circle between two wins.
 */
export function judgeGame(step: Step, plan?: Plan): GameVerdict {
  const { position } = step;
  const known = knownWin(step, plan);
  const { verdict, line }: Judgement = known
    ? { verdict: 'winnable', line: shorten(position, known) }
    : judge(position, true);
  const isNews = verdict === 'winnable' && !readPlan(step, plan)(position);
  return { verdict, line, plan: isNews ? [...movesTo(step), ...line] : plan };
}
