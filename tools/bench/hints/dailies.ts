import { addDays } from '../../../src/engine/dates.ts';
import { allSeeingHint, hintFromRecord, RECALLED_MOVES } from '../../../src/solver/advice/hint.ts';
import { dailyDeal } from '../../../src/solver/deals/daily.ts';
import { dealt, follow } from '../../../test/unit/advice/games.ts';
import { figure, mean, printTable } from '../../../test/support/statistics.ts';
import { fault } from './figures.ts';

/**
 * Follows the app's hints. The command keeps no plan between calls: when it needs one, it works the
 * hints before out again. So it can differ only where more hints in a row ask for the plan than it
 * recalls. There both are asked, and if they differ both are followed.
 */
function followBoth(start) {
  let [agrees, asksInRow] = [true, 0];
  const inApp = follow(start, (step, plan) => {
    let asks = false;
    const given = allSeeingHint(step, () => ((asks = true), { plan }));
    asksInRow = asks ? asksInRow + 1 : 0;
    if (asksInRow > RECALLED_MOVES) agrees &&= hintFromRecord(step).move === given.move;
    return given;
  });
  return { inApp, byCommand: agrees ? inApp : follow(start, (step) => hintFromRecord(step)) };
}

const keepsPromise = ({ ending, hints }) =>
  ending === 'won' && hints.every(({ verdict }) => verdict === 'winnable');

export function followDailies() {
  const tallies = [1, 3].map((draw) => ({ draw, lengths: [], wonInApp: 0, wonByCommand: 0 }));
  for (let date = '2026-01-01'; date <= '2060-12-31'; date = addDays(date, 1)) {
    for (const tally of tallies) {
      const { draw } = tally;
      const { inApp, byCommand } = followBoth(dealt(dailyDeal(date), { draw }));
      tally.lengths.push(inApp.hints.length);
      if (keepsPromise(inApp)) tally.wonInApp++;
      else fault(`${date}, Draw ${draw}: ${inApp.ending} in the app`);
      if (keepsPromise(byCommand)) tally.wonByCommand++;
      else fault(`${date}, Draw ${draw}: ${byCommand.ending} by the command`);
    }
    if (date.endsWith('12-31')) console.error(`Followed up to ${date}.`);
  }
  const rows = tallies.map(({ draw, lengths, wonInApp, wonByCommand }) => ({
    Draw: draw,
    Dailies: figure(lengths.length),
    'Won in the app': figure(wonInApp),
    'By the command': figure(wonByCommand),
    'Mean moves': figure(mean(lengths)),
    Most: Math.max(...lengths),
  }));
  printTable('Following hints in every Daily', rows);
}
