// Looks at the Draw 1 games that the fair hints lose and the exact solver wins: what is to blame?
// Its one argument is how many deals to play.
import { deal } from '../../src/engine/deal.ts';
import { advanceAll, firstStep, movesTo, stepsTo } from '../../src/engine/record.ts';
import { DEFAULT_RULES } from '../../src/engine/rules.ts';
import { movesFor } from '../../src/solver/fair/actions.ts';
import { playFairly } from '../../src/solver/fair/hint.ts';
import { KnownPosition } from '../../src/solver/fair/known-position.ts';
import { playOut, supposed } from '../../src/solver/fair/play-out.ts';
import { fairPlayer } from '../../src/solver/fair/trained.ts';
import { solve } from '../../src/solver/solve.ts';
import { figure, mean, printTable, sum } from '../../test/support/statistics.ts';

const RULES = { ...DEFAULT_RULES, draw: 1, passes: 'unlimited' };
const FIRST_DEAL = 880_000_001;
const DEALS = Number(process.argv[2] ?? 500);
const PAIRS = 400;

const canWin = ({ position }) => solve(position, { maxStates: 200_000 }).verdict === 'winnable';
const unseenAt = ({ position }) => {
  const { faceDown, unturned } = KnownPosition.of(position);
  return faceDown + unturned;
};

/** The steps from the last new card before the losing move, to the next one or the end. */
function losingChoice(end) {
  const steps = stepsTo(end);
  const before = steps[steps.findIndex((step) => !canWin(step)) - 1];
  const first = steps.findIndex((step) => unseenAt(step) === unseenAt(before));
  const next = steps.find((step) => unseenAt(step) < unseenAt(before)) ?? end;
  return { start: steps[first], moves: movesTo(next).slice(first) };
}

/** The moves to the best-rated of the planner's goals from which the real deal can be won. */
function winningGoal(start) {
  const { thorough } = fairPlayer();
  thorough.search(KnownPosition.of(start.position));
  return thorough.goals
    .toSorted((a, b) => thorough.worths[b] - thorough.worths[a])
    .map((goal) => movesFor(start.position, thorough.lineTo(goal)))
    .find((moves) => canWin(advanceAll(start, moves).value));
}

/** How much more often each pair of play-outs wins after the other moves. */
const gaps = (start, played, other) =>
  Array.from({ length: PAIRS }, (_, seed) => {
    const step = firstStep(supposed(start.position, seed));
    const winAfter = (moves) => playOut(advanceAll(step, moves).value.position).win;
    return winAfter(other) - winAfter(played);
  });

function blame(end) {
  const { start, moves } = losingChoice(end);
  const other = winningGoal(start);
  if (!other) return { cause: 'The planner listed no goal that wins', gain: 1 };
  const values = gaps(start, moves, other);
  const gap = mean(values);
  const noise = 2 * Math.sqrt((mean(values.map(Math.abs)) - gap ** 2) / PAIRS);
  // Always to take the other goal would save such games, and lose others. This share would be gain.
  const gain = gap > 0 ? gap / mean(values.map((value) => Number(value > 0))) : 0;
  if (gap > noise) return { cause: 'The goal that wins was the better bet', gain };
  return { cause: gap < -noise ? 'It was the worse bet' : 'The bets were too close to tell', gain };
}

const losses = Array.from({ length: DEALS }, (_, at) => firstStep(deal(FIRST_DEAL + at, RULES)))
  .filter(canWin)
  .map(playFairly)
  .flatMap(({ won, end }) => (won ? [] : blame(end)));

printTable(
  `${losses.length} of ${DEALS} deals could be won and were lost. At the choice that lost each:`,
  [...new Set(losses.map(({ cause }) => cause))].sort().map((cause) => {
    const found = losses.filter((loss) => loss.cause === cause);
    return {
      Cause: cause,
      Games: found.length,
      'Points of wins to be had': figure((100 * sum(found.map(({ gain }) => gain))) / DEALS, 1),
    };
  }),
);
