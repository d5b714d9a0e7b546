import type { Position } from '../../engine/position.ts';
import { shorten } from '../shorten.ts';
import { MAX_APP_STATES, solve } from '../solve.ts';
import type { Judgement } from './answers.ts';

/** Whether a position can still be won, searched as far as the app's memory allows. */
export function judge(position: Position, withLine = false): Judgement {
  const { verdict, line } = solve(position, { maxStates: MAX_APP_STATES });
  return { verdict, line: withLine && verdict === 'winnable' ? shorten(position, line) : [] };
}
