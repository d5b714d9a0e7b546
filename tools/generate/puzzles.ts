/**
 * Makes the numbered puzzles. It plays whatever fits through one deal after another, and looks at
 * the last moment at which each game that got far could still be won.
 *
 * Released numbers are permanent. The tests hold the list's checksum, so a run that gives another
 * list, after a change to the solver, must not be committed.
 */
import { deal } from '../../src/engine/deal.ts';
import { isAllFaceUp, isWon } from '../../src/engine/position.ts';
import { mersenneTwister } from '../../src/engine/random.ts';
import {
  advance,
  advanceAll,
  firstStep,
  movesTo,
  stepsTo,
  type Step,
} from '../../src/engine/record.ts';
import { isTakeBack } from '../../src/solver/advice/stretches.ts';
import { packMoves } from '../../src/solver/packed-moves.ts';
import { puzzleRules } from '../../src/solver/puzzles/numbered.ts';
import { IDEAS, PUZZLE_COUNT, type Idea } from '../../src/solver/puzzles/puzzle.ts';
import { shorten } from '../../src/solver/shorten.ts';
import { solve } from '../../src/solver/solve.ts';
import { writeGenerated } from '../generated-file.ts';
import {
  cardsToFree,
  fittingMoves,
  ideaBrokenBy,
  isPuzzleOf,
  verdictOf,
} from './puzzles/proofs.ts';

const SEED = 1;
const GROUP_SIZE = PUZZLE_COUNT / IDEAS.length;
/** The limits that keep a puzzle to a few minutes, and its stock easy to read on a phone. */
const MOST_TO_FREE = 24;
const MOST_IN_TALON = 13;
const MOST_MOVES = 40;
/** A puzzle begins up to this many card moves before the moment that decides it. */
const LEAD_INS = [0, 0, 1, 2, 3, 5];
/** The ideas of a game that came to a stop, and can still be won. */
const WAYS_OUT: readonly Idea[] = ['part-run', 'take-down'];

interface Candidate {
  readonly idea: Idea;
  readonly row: string;
  readonly effort: number;
}

const isSmall = ({ position }: Step): boolean =>
  cardsToFree(position) <= MOST_TO_FREE &&
  position.stock.length + position.waste.length <= MOST_IN_TALON;

const isCardMove = ({ last }: Step): boolean => last?.effect.kind === 'card';

/** Plays the first move that fits, for as long as that gets anywhere. */
function playWhateverFits(start: Step): Step {
  let end = start;
  for (
    let step: Step | undefined = start;
    step;
    step = advance(step, fittingMoves(step.position)[0])
  ) {
    if (isCardMove(step)) end = step;
    if (isAllFaceUp(step.position) || step.position.recycles > end.position.recycles + 1) break;
  }
  return end;
}

/** The last of some steps that can be won. A lost game stays lost, so halving finds it. */
function lastWinnable(steps: readonly Step[]): number {
  let [won, lost] = [-1, steps.length];
  while (lost - won > 1) {
    const middle = won < 0 ? 0 : (won + lost) >> 1;
    if (verdictOf(steps[middle].position) === 'winnable') won = middle;
    else lost = middle;
  }
  return won;
}

/** The steps of a short win, as far as the one at which Finish it takes over. */
function solutionOf({ position }: Step): Step[] {
  const end = advanceAll(firstStep(position), shorten(position, solve(position).line));
  if (!end.ok || !isWon(end.value.position)) throw new Error('A solution does not win.');
  return stepsTo(end.value).filter(({ last }) => last && !isAllFaceUp(last.from.position));
}

function candidateIn(
  number: number,
  leadIn: number,
  wanted: readonly Idea[],
): Candidate | undefined {
  const first = firstStep(deal(number, puzzleRules(number % 3 === 0 ? 3 : 1)));
  const end = playWhateverFits(first);
  if (isAllFaceUp(end.position) || !isSmall(end)) return undefined;
  const steps = stepsTo(end).filter(isSmall);
  const turning = lastWinnable(steps);
  if (turning < 0) return undefined;

  const next = steps.at(turning + 1);
  const broken = next?.last && ideaBrokenBy([steps[turning].position, { ...next.last, ...next }]);
  const ideas = wanted.filter((idea) => (next ? idea === broken : WAYS_OUT.includes(idea)));
  const moments = steps
    .slice(0, turning + 1)
    .filter((_, at) => at === turning || isCardMove(steps[at + 1]));
  const start = moments[Math.max(0, moments.length - 1 - leadIn)];
  const idea = ideas.findLast((each) => isPuzzleOf(start.position, each));
  if (!idea) return undefined;

  // Taking a card down is the least known move, so only its own group asks for it.
  const solution = solutionOf(start);
  const takesDown = solution.some(({ last }) => last && isTakeBack(last.effect));
  if (solution.length > MOST_MOVES || takesDown !== (idea === 'take-down')) return undefined;
  const packed = packMoves(first.position, movesTo(start));
  return {
    idea,
    row: `${idea} ${first.position.rules.draw} ${number} ${packed}`,
    effort: solution.length + cardsToFree(start.position) + (steps[turning].count - start.count),
  };
}

const random = mersenneTwister(SEED);
const found: Candidate[] = [];
let wanted: readonly Idea[] = IDEAS;
for (let number = 1; wanted.length > 0; number++) {
  const candidate = candidateIn(number, LEAD_INS[random() % LEAD_INS.length], wanted);
  if (!candidate) continue;
  found.push(candidate);
  const counts = IDEAS.map((idea) => found.filter((each) => each.idea === idea).length);
  wanted = IDEAS.filter((_, index) => counts[index] < GROUP_SIZE);
  if (found.length % 10 === 0) console.log(`By deal ${number}: ${counts.join(', ')}`);
}

const rows = found.sort((a, b) => a.effort - b.effort).map(({ row }) => row);
await writeGenerated(
  new URL('../../src/solver/puzzles/list.ts', import.meta.url),
  'puzzles',
  `
  /** From puzzle 1 on: its idea, its draw, its deal and the packed moves that lead to it. */
  export const PUZZLE_LIST: readonly string[] = ${JSON.stringify(rows)};`,
);
