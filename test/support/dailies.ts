import { addDays } from '../../src/engine/dates.ts';
import { deal } from '../../src/engine/deal.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { dailyDeal } from '../../src/solver/deals/daily.ts';
import { solve } from '../../src/solver/solve.ts';
import { ALMOST_WON } from './records.ts';

/** A day's Daily deal in Draw 1, and moves that win it. */
export function dailyOf(date) {
  const number = dailyDeal(date);
  const start = deal(number, DEFAULT_RULES);
  return { number, start, moves: solve(start).line };
}

/** A saved Daily game, 200 seconds in, that lacks only its last move. */
export function almostWonDaily(date, startedOn = date) {
  const { number, moves } = dailyOf(date);
  const done = moves.slice(0, -1).join('.');
  const saved = { ...ALMOST_WON.saved, start: number, rules: DEFAULT_RULES, daily: date };
  return { saved: { ...saved, done, startedOn }, link: `deal=${number}&moves=${done}`, moves };
}

/** The saved result of a Daily win. Only one that is given its `moves` can be opened. */
export const savedDailyWin = (daily, { moves = ['s'], date = daily } = {}) => ({
  version: 1,
  kind: 'win',
  id: `won-${daily}`,
  at: Date.parse(date),
  date,
  startedOn: date,
  daily,
  deal: dailyDeal(daily),
  rules: DEFAULT_RULES,
  score: 4000,
  seconds: 187,
  moves: moves.length,
  recycles: 1,
  aids: [],
  line: moves.join('.'),
});

export const savedDailyWins = (from, count) =>
  Array.from({ length: count }, (_, day) => savedDailyWin(addDays(from, day)));
