// The moments of a game that mattered, and how it could have gone on from each.
import type { Card } from '../../engine/cards.ts';
import { cardIn, TURN, type Move } from '../../engine/moves.ts';
import { isAllFaceUp, type Position } from '../../engine/position.ts';
import { advance, stepsTo, type Step } from '../../engine/record.ts';
import type { HintReason, Plan } from '../advice/answers.ts';
import { HINT_STATES } from '../advice/budgets.ts';
import { knownWin } from '../advice/plan.ts';
import type { LosingMove } from '../advice/review.ts';
import type { Line } from '../advice/short-lines.ts';
import { chanceAfter } from '../fair/chance.ts';
import { hintWithoutPeeking, playFairly } from '../fair/hint.ts';
import { shorten } from '../shorten.ts';
import { solve } from '../solve.ts';
import { isClearlyWorse, type Choice, type Course, type Option } from './course.ts';
import { faultOf, type Fault } from './faults.ts';

/** A move in place of the one played. One that the fair player chose comes with its purpose. */
export interface Better extends Option {
  readonly reason?: HintReason;
}

/** `index` is into the game's moves. The table shows the position before that move. */
export type Moment = { readonly index: number } & (
  | {
      /** On the cards that had been seen, another move was clearly better. */
      readonly kind: 'mistake';
      readonly better: Better;
      readonly fault?: Fault;
      readonly isLosing: boolean;
    }
  | {
      /** It lost the game, and yet was not clearly worse than a move that wins. */
      readonly kind: 'losing';
      readonly better: Better;
      /** Whether some cards had still to be seen. */
      readonly isBlind: boolean;
    }
  | { readonly kind: 'good'; readonly tempting: Option }
  /** The move before this one turned up `card`, and the chance fell. */
  | { readonly kind: 'luck'; readonly card: Card }
);

export interface BetterLine {
  /** `fair` wins without peeking, `peeking` wins by knowing every card, and `none` does not win. */
  readonly win: 'fair' | 'peeking' | 'none';
  readonly line: Line;
}

const MOST_MOMENTS = 3;
/** Each suspect move costs a fair hint. */
const MOST_SUSPECTS = 5;
/** Less than this is not worth a word of praise or of sympathy. */
const NOTABLE = 0.12;

const hasUnseenCards = (position: Position): boolean =>
  !isAllFaceUp(position) || (position.recycles === 0 && position.stock.length > 0);

const optionAt = (step: Step, move: Move): Option => ({ move, chance: chanceAfter(step, move) });

/** The fair hint, if it is clearly better than what was played. Nothing else is held against a move. */
function clearlyBetter(step: Step, played: Option): Better | undefined {
  const { move, reason } = hintWithoutPeeking(step);
  const better = move === undefined ? undefined : { ...optionAt(step, move), reason };
  return better && isClearlyWorse(played.chance, better.chance) ? better : undefined;
}

function mistake(step: Step, played: Option, better: Better, isLosing: boolean): Moment {
  const fault = faultOf(step.position, played.move, better.move);
  return { kind: 'mistake', index: step.count, better, fault, isLosing };
}

/** Its better move is always one that is proved to win. */
function losingMoment(step: Step, played: Option, winner: Move): Moment {
  const hinted = clearlyBetter(step, played);
  const next = hinted && advance(step, hinted.move);
  const wins = next && solve(next.position, { maxStates: HINT_STATES }).verdict === 'winnable';
  const better = hinted && wins ? hinted : optionAt(step, winner);
  return hinted && isClearlyWorse(played.chance, better.chance)
    ? mistake(step, played, better, true)
    : { kind: 'losing', index: step.count, better, isBlind: hasUnseenCards(step.position) };
}

/** The indexes whose `size` is above 0, largest first. */
const largest = (
  choices: readonly Choice[],
  size: (choice: Choice, index: number) => number,
): number[] =>
  choices
    .map((choice, index) => ({ index, size: size(choice, index) }))
    .filter((each) => each.size > 0)
    .sort((a, b) => b.size - a.size)
    .map(({ index }) => index);

function* mistakes(steps: readonly Step[], choices: readonly Choice[]): Generator<Moment> {
  const suspects = largest(choices, ({ played, best, isMistake }) =>
    isMistake ? best.chance - played.chance : 0,
  );
  const told = new Set<string>();
  for (const index of suspects.slice(0, MOST_SUSPECTS)) {
    const { played } = choices[index];
    const better = clearlyBetter(steps[index], played);
    if (!better || told.has(`${played.move} ${better.move}`)) continue;
    told.add(`${played.move} ${better.move}`);
    yield mistake(steps[index], played, better, false);
  }
}

/** The card that was most rightly left alone, unless it was played a moment later. */
function goodMoves(choices: readonly Choice[]): Moment[] {
  const saved = largest(choices, ({ played, worst, isMistake }, index) => {
    if (!worst || worst.move === TURN || isMistake) return 0;
    const soon = choices.slice(index, index + 3).map((next) => cardIn(next.played.move));
    return soon.includes(cardIn(worst.move)) ? 0 : played.chance - worst.chance - NOTABLE;
  });
  return saved.slice(0, 1).flatMap((index) => {
    const { worst } = choices[index];
    return worst ? { kind: 'good', index, tempting: worst } : [];
  });
}

function badLuck(choices: readonly Choice[], { chances }: Course): Moment[] {
  const falls = largest(choices, ({ played, turnedUp }, index) =>
    turnedUp === undefined || index === choices.length - 1
      ? 0
      : played.chance - chances[index + 1] - NOTABLE,
  );
  return falls.slice(0, 1).flatMap((index) => {
    const card = choices[index].turnedUp;
    return card === undefined ? [] : { kind: 'luck', index: index + 1, card };
  });
}

/** In the order of play. What came after the losing move no longer mattered. */
export function momentsOf(end: Step, course: Course, loss?: LosingMove): Moment[] {
  const steps = stepsTo(end);
  const choices = course.choices.slice(0, loss?.index);
  const moments = loss
    ? [losingMoment(steps[loss.index], course.choices[loss.index].played, loss.better)]
    : [];
  const others = [mistakes(steps, choices), goodMoves(choices), badLuck(choices, course)];
  for (const kind of others) {
    for (const moment of moments.length < MOST_MOMENTS ? kind : []) {
      if (!moments.some(({ index }) => index === moment.index)) moments.push(moment);
      if (moments.length === MOST_MOMENTS) break;
    }
  }
  return moments.sort((a, b) => a.index - b.index);
}

/** How a game could go on from a step, by `move` if one is given: to a win, if one can be found. */
export function betterLine(step: Step, move?: Move, plan?: Plan): BetterLine {
  const next = (move === undefined ? undefined : advance(step, move)) ?? step;
  const first = next.last && next !== step ? [next.last.move] : [];
  const { won, moves } = playFairly(next);
  if (won) return { win: 'fair', line: [...first, ...moves] };
  const known = knownWin(next, plan);
  const solved = known ? undefined : solve(next.position, { maxStates: HINT_STATES });
  const win = solved?.verdict === 'winnable' ? shorten(next.position, solved.line) : known;
  return { win: win ? 'peeking' : 'none', line: [...first, ...(win ?? moves)] };
}
