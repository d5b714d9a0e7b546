import { movesTo, type Step } from '../../engine/record.ts';
import { shorten } from '../shorten.ts';
import { MAX_APP_STATES, solve } from '../solve.ts';
import type { GameVerdict, Judgement, Plan } from './answers.ts';
import { knownWin, readPlan } from './plan.ts';

/**
 * Whether a game can still be won: by a known win, or else searched as far as the app's memory
 * allows. The plan that comes back is for the hints. One that still leads from here stays, or hints
 * could circle between two wins.
 */
export function judgeGame(step: Step, plan?: Plan): GameVerdict {
  const { position } = step;
  const known = knownWin(step, plan);
  const found: Judgement = known
    ? { verdict: 'winnable', line: known }
    : solve(position, { maxStates: MAX_APP_STATES });
  const { verdict } = found;
  if (verdict !== 'winnable') return { verdict, line: [], plan };
  const line = shorten(position, found.line);
  const isOnPlan = readPlan(step, plan)(position) !== undefined;
  return { verdict, line, plan: isOnPlan ? plan : [...movesTo(step), ...line] };
}
