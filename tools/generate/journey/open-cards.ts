/** Finds the steps in which every card is shown: lessons and puzzles. */
import { KING, rankOf, type Card } from '../../../src/engine/cards.ts';
import { deal } from '../../../src/engine/deal.ts';
import { isReached, WIN } from '../../../src/engine/goal.ts';
import { TURN } from '../../../src/engine/moves.ts';
import { isColumn, isFoundation, isWon, pileOf } from '../../../src/engine/position.ts';
import {
  advance,
  advanceAll,
  firstStep,
  stepsBetween,
  stepsTo,
  type Step,
} from '../../../src/engine/record.ts';
import type { Line } from '../../../src/solver/advice/short-lines.ts';
import { isTakeBack } from '../../../src/solver/advice/stretches.ts';
import {
  finishFrom,
  isBreakthrough,
  playWhateverFits,
  winsByItself,
} from '../../../src/solver/journey/breakthrough.ts';
import type { Habit } from '../../../src/solver/journey/chapters.ts';
import { routeFrom } from '../../../src/solver/journey/route.ts';
import { JOURNEY_RULES, type Point, type Task } from '../../../src/solver/journey/rows.ts';
import { numberedPuzzle, type NumberedPuzzle } from '../../../src/solver/puzzles/numbered.ts';
import { shorten } from '../../../src/solver/shorten.ts';
import { solve } from '../../../src/solver/solve.ts';
import { cardsToFree, verdictOf } from '../puzzles/proofs.ts';
import {
  beginnerAlways,
  canStartAt,
  goalReachedBy,
  leadIn,
  movesBetween,
  turnsIn,
  type Fork,
  type Play,
} from './deals.ts';

const MOST_TO_FREE = 28;
const MOST_IN_TALON = 15;
const MOST_TO_BREAKTHROUGH = 12;
/** Another way to the breakthrough may leave a slightly longer finish. */
const SPARE_MOVES = 4;

/** A moment that decides a game, with the steps of a short win from there. */
export interface Study extends Point {
  readonly start: number;
  readonly step: Step;
  readonly win: readonly Step[];
}

const isSmall = ({ position }: Step): boolean =>
  cardsToFree(position) <= MOST_TO_FREE &&
  position.stock.length + position.waste.length <= MOST_IN_TALON;

const hiddenCards = ({ position }: Step): number =>
  position.columns.flatMap(({ down }) => down).length;

function stepsAlong(step: Step, line: Line): Step[] {
  const end = advanceAll(step, line);
  return (end.ok && stepsBetween(step, end.value)) || [];
}

/** A short win that begins with `opening`. It is empty if there is none. */
function winFrom(step: Step, opening: Line = []): Step[] {
  const { position } = stepsAlong(step, opening).at(-1) ?? step;
  if (verdictOf(position) !== 'winnable') return [];
  return stepsAlong(step, [...opening, ...shorten(position, solve(position).line)]);
}

interface CardMove {
  readonly card: Card;
  readonly goesUp: boolean;
  readonly isFromWaste: boolean;
  readonly isTakenDown: boolean;
  /** The card that it is laid on, and the face-up card in a column that it leaves. */
  readonly onto?: Card;
  readonly off?: Card;
}

function cardMoveTo({ last }: Step): CardMove | undefined {
  if (last?.effect.kind !== 'card') return undefined;
  const { card, from, to } = last.effect;
  const { up } = pileOf(last.from.position, from);
  return {
    card,
    goesUp: isFoundation(to),
    isFromWaste: from === 'waste',
    isTakenDown: isTakeBack(last.effect),
    onto: isColumn(to) ? pileOf(last.from.position, to).up.at(-1) : undefined,
    off: isColumn(from) ? up[up.indexOf(card) - 1] : undefined,
  };
}

const cardMovesIn = (steps: readonly Step[]): CardMove[] =>
  steps.flatMap((step) => cardMoveTo(step) ?? []);

/** The card of a losing move, and the one that the win puts on it, or in the place that it took. */
function cardsAtOdds(trap: CardMove, win: readonly Step[]): Card[] {
  const place = trap.goesUp ? trap.card : trap.onto;
  const first = cardMovesIn(win).find(({ card, onto, goesUp }) =>
    goesUp ? card === place : onto === place,
  );
  return first && !first.goesUp && first.card !== trap.card ? [trap.card, first.card] : [];
}

/** The moments of a play at which the move of a player without the habit loses a won game. */
export function* studiesIn({ habit, start, forks }: Play): Generator<Study> {
  for (const { step, line, rival } of forks.filter(({ step }) => isSmall(step))) {
    const trapped = advance(step, rival);
    if (!trapped || verdictOf(trapped.position) !== 'lost') continue;
    const win = winFrom(step, line);
    // A game that is lost stays lost.
    if (win.length === 0) return;
    const trap = cardMoveTo(trapped);
    const cards = trap ? cardsAtOdds(trap, win) : step.position.waste.slice(-1);
    const isAsTaught = habit === 'passes' ? !trap : trap && !trap.goesUp;
    if (isAsTaught && cards.length > 0) yield { habit, cards, start, step, win };
  }
}

/** Moments of a play that need thought only because the passes are limited. */
export function* lastPassStudiesIn({ habit, start, end }: Play): Generator<Study> {
  const moments = stepsTo(end).filter(
    (step) => isSmall(step) && canStartAt(step) && step.position.stock.length > 2,
  );
  const step = moments.findLast(({ position }) => verdictOf(position) === 'winnable');
  if (!step || winsByItself(step.position)) return;
  const rules = { ...step.position.rules, passes: 'unlimited' } as const;
  if (winsByItself({ ...step.position, rules }))
    yield { habit, cards: [], start, step, win: winFrom(step) };
}

function unusualMoveIn({ idea, start, step }: NumberedPuzzle): Study {
  const win = winFrom(step);
  const at = win.findIndex((each) => {
    const move = cardMoveTo(each);
    if (idea === 'take-down') return move?.isTakenDown;
    return move && !move.goesUp && move.off !== undefined;
  });
  const [move, ...later] = cardMovesIn(win.slice(at));
  const other =
    idea === 'take-down' ? later.find(({ onto }) => onto === move.card)?.card : move.off;
  const habit = idea === 'take-down' ? idea : 'split';
  const cards = other === undefined ? [] : [move.card, other];
  return { habit, cards, start, step: win[at - 1] ?? step, win: win.slice(at) };
}

/** What a numbered puzzle turns on. It names no cards if the likeliest way to lose is another. */
export function studyOfPuzzle(number: number): Study {
  const puzzle = numberedPuzzle(number) as NumberedPuzzle;
  const { idea, start } = puzzle;
  if (idea === 'part-run' || idea === 'take-down') return unusualMoveIn(puzzle);
  const trapped = stepsBetween(puzzle.step, playWhateverFits(puzzle.step))?.find(
    ({ position }) => verdictOf(position) === 'lost',
  );
  const [trap, step] = [trapped && cardMoveTo(trapped), trapped?.last?.from ?? puzzle.step];
  const win = winFrom(step);
  const study = (habit: Habit, cards: Card[]): Study => ({ habit, cards, start, step, win });
  if (idea === 'stock-order') {
    const position = trapped && { ...trapped.position, rules: JOURNEY_RULES[0] };
    const isOrder = trap?.isFromWaste && position && verdictOf(position) === 'winnable';
    return study('order', isOrder ? [trap.card] : []);
  }
  const cards = trap ? cardsAtOdds(trap, win) : [];
  if (idea === 'king') return study(idea, rankOf(cards[0]) === KING ? cards : []);
  if (!trap || trap.goesUp) return study('hold', cards);
  return study(trap.isFromWaste ? 'leave' : 'twin', cards);
}

/** A study, played as far as the first goal that the card which gains has helped to reach. */
export function lessonOf(study: Study): Task | undefined {
  const { step, win, cards } = study;
  // Where the order of the stock is the point, the gain is the card that is taken instead.
  const gained = win
    .map(cardMoveTo)
    .findIndex((move) =>
      study.habit === 'order' ? move?.isFromWaste : move?.card === cards.at(-1),
    );
  const isKnown = (move: CardMove): boolean =>
    move.goesUp || move.card === cards[0] || (!move.isTakenDown && move.off === undefined);
  if (cards.length === 0 || gained < 0 || gained > 5) return undefined;
  for (const end of win.slice(Math.max(gained, 3), 8)) {
    const goal = goalReachedBy(step, end, 1);
    const line = movesBetween(step, end);
    const uncovers = hiddenCards(end) < hiddenCards(step);
    if (
      goal &&
      uncovers &&
      turnsIn(line) <= 3 &&
      cardMovesIn(win.slice(0, line.length)).every(isKnown)
    )
      return { ...study, goal, limit: null, stars: line.length, line };
  }
  return undefined;
}

/** The puzzle that begins at `step`, if its breakthrough is near and takes more than one move. */
function puzzleAt(study: Study, step: Step, win: readonly Step[], least: number): Task | undefined {
  const at = win.slice(0, MOST_TO_BREAKTHROUGH).findIndex(isBreakthrough);
  if (at + 1 < least || winsByItself(step.position)) return undefined;
  const line = [...movesBetween(step, win[at]), ...finishFrom(win[at].position)];
  return { ...study, step, goal: WIN, limit: null, stars: line.length + SPARE_MOVES, line };
}

export function puzzleOf(study: Study): Task | undefined {
  const step = leadIn(study.step, study.start % 3);
  if (!isSmall(step) || !canStartAt(step) || study.win.length === 0) return undefined;
  const task = puzzleAt(study, step, [...(stepsBetween(step, study.step) ?? []), ...study.win], 2);
  // Between two piles the beginner chooses at random, and so is right half the time.
  return task && (study.habit === 'taller' || beginnerAlways(false, task)) ? task : undefined;
}

export function numberedTask(puzzle: number): Task | undefined {
  const { step } = numberedPuzzle(puzzle) as NumberedPuzzle;
  const task = puzzleAt(studyOfPuzzle(puzzle), step, winFrom(step), 2);
  return task && { ...task, puzzle };
}

/** A puzzle of a few moves with a goal, which playing whatever fits is too slow to reach. Its line is the shortest. */
export function* shortPuzzlesIn({ habit, start, end, forks }: Play): Generator<Task> {
  for (const { step } of forks.filter(({ step }) => cardsToFree(step.position) < 40).slice(0, 3)) {
    const { stock, waste } = step.position;
    if (stock.length + waste.length > MOST_IN_TALON + 3) continue;
    for (const later of (stepsBetween(step, end) ?? []).slice(3, 14)) {
      const goal = goalReachedBy(step, later, 2);
      if (!goal || 'up' in goal !== (habit === 'moves')) continue;
      const reaches = (line: Line): boolean =>
        isReached((stepsAlong(step, line).at(-1) ?? step).position, goal);
      const line = movesBetween(step, later).reduceRight(
        (kept, _, at) => (reaches(kept.toSpliced(at, 1)) ? kept.toSpliced(at, 1) : kept),
        movesBetween(step, later),
      );
      const { length } = line;
      const isPlain =
        length >= 3 &&
        length <= 7 &&
        turnsIn(line) <= 1 &&
        line.some((move) => move !== TURN && !move.endsWith('f'));
      const task = { habit, cards: [], start, step, goal, limit: length + 1, stars: length, line };
      if (!isPlain || !beginnerAlways(false, task) || verdictOf(step.position) !== 'winnable')
        continue;
      const shorter = routeFrom(firstStep(step.position), { goal, limit: length - 1, known: [] });
      if (shorter.verdict === 'lost') yield task;
    }
  }
}

/**
 * Short puzzles in which a card that could go up must hold another. Such a card can nearly always
 * come down again, so sending it up costs moves and seldom the game.
 */
export function* holdingPuzzlesIn(play: Play): Generator<Task> {
  for (const task of shortPuzzlesIn(play)) {
    const { step, goal, limit, line } = task;
    const { rival } = play.forks.find((fork) => fork.step === step) as Fork;
    const trapped = advance(firstStep(step.position), rival) as Step;
    const trap = cardMoveTo(trapped);
    const cards =
      trap?.goesUp && !trap.isFromWaste ? cardsAtOdds(trap, stepsAlong(step, line)) : [];
    if (cards.length > 0 && routeFrom(trapped, { goal, limit, known: [] }).verdict === 'lost')
      yield { ...task, cards };
  }
}

/** The guided first game. Its deal opens with one move of each kind, and a beginner then wins it. */
export function firstLesson(): Task {
  const [start, opening] = [2715, ['AC-f', '6H-4', 'KS-1', TURN, 'TD-6']];
  const step = firstStep(deal(start, JOURNEY_RULES[0]));
  const end = playWhateverFits(stepsAlong(step, opening)[opening.length - 1]);
  if (!isWon(end.position)) throw new Error('The first lesson is not won.');
  const line = movesBetween(step, end);
  const stars = 10 * Math.ceil(line.length / 8);
  return { habit: 'moves', cards: [], start, step, goal: WIN, limit: null, stars, line };
}
