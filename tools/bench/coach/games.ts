import { playAsBeginner } from '../../../test/support/beginner.ts';
import { playAsCasual } from '../../../test/support/casual.ts';

export const PLAYERS = { Beginner: playAsBeginner, Casual: playAsCasual };

const VEGAS = [
  { scoring: 'vegas', draw: 3, passes: 3 },
  { scoring: 'vegas', draw: 1, passes: 1 },
];

/** The rules for a deal. Vegas takes the casino's two limits in turn. */
export const RULES = {
  'Draw 1': () => ({ draw: 1 }),
  'Draw 3': () => ({ draw: 3 }),
  Vegas: (deal) => VEGAS[deal % 2],
};

/** The rules for a deal, where a part takes each of them in turn. */
export const rulesInTurn = (deal) => Object.values(RULES)[deal % 3](deal);
