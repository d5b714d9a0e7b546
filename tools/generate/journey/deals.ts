/** The deals that a chapter is drawn from, as its player plays them. */
import { deal } from '../../../src/engine/deal.ts';
import { rankOf, ACE, type Card } from '../../../src/engine/cards.ts';
import { cardsNotUp, isReached, WIN, type Goal } from '../../../src/engine/goal.ts';
import { TURN, type Move } from '../../../src/engine/moves.ts';
import { hasPassLeft, isColumn, isFoundation, pileIndex } from '../../../src/engine/position.ts';
import { firstStep, stepsBetween, stepsTo, type Step } from '../../../src/engine/record.ts';
import type { Line } from '../../../src/solver/advice/short-lines.ts';
import { chapterOn, type Habit } from '../../../src/solver/journey/chapters.ts';
import { lineFor, playByHabit } from '../../../src/solver/journey/player.ts';
import { JOURNEY_RULES, type Task } from '../../../src/solver/journey/rows.ts';
import { beginnerManages, habitsBefore, habitsWith } from './measures.ts';

const DEALS_A_CHAPTER = 100_000;
const ACES: Card[] = [0, 1, 2, 3];

/** A moment at which the chapter's habit changes the move. */
export interface Fork {
  readonly step: Step;
  readonly line: Line;
  /** The move of a player without the habit. */
  readonly rival: Move;
}

export interface Play {
  readonly habit: Habit;
  readonly start: number;
  readonly end: Step;
  readonly forks: readonly Fork[];
}

/** Board text cannot say that two of three passes are left. */
export const canStartAt = ({ position }: Step): boolean =>
  position.rules.passes === 'unlimited' || position.recycles === 0 || !hasPassLeft(position);

export function* playsFor(habit: Habit, chapter = chapterOn(habit)): Generator<Play> {
  const first = chapter * DEALS_A_CHAPTER;
  const habits = habitsBefore(habit);
  for (let start = first; start < first + DEALS_A_CHAPTER; start++) {
    const rules = JOURNEY_RULES[habit === 'passes' ? 2 + (start % 2) : Number(habit === 'order')];
    const forks: Fork[] = [];
    const end = playByHabit(
      firstStep(deal(start, rules)),
      habitsWith(habit),
      WIN,
      (step, now, line) => {
        // The first chapter has no habit, so every tenth moment will do.
        const [rival = TURN] = lineFor({ ...now, habits });
        const differs = habit === 'moves' ? step.count % 10 === 0 : rival !== line[0];
        if (differs && canStartAt(step)) forks.push({ step, line, rival });
      },
    );
    yield { habit, start, end, forks };
  }
}

export const movesBetween = (from: Step, to: Step): Move[] =>
  (stepsBetween(from, to) ?? []).flatMap(({ last }) => last?.move ?? []);

export const turnsIn = (line: Line): number => line.filter((move) => move === TURN).length;

/** The step that is some card moves before another, with no turn of the stock between them. */
export function leadIn(step: Step, moves: number): Step {
  const earlier = stepsTo(step).slice(-moves - 1);
  return earlier[
    Math.max(
      0,
      earlier.findLastIndex(({ last }) => last?.move === TURN),
    )
  ];
}

/** The goal that the move to `step` reaches, if that was at least `least` cards away at `from`. */
export function goalReachedBy(
  from: Step,
  { last, position }: Step,
  least: number,
): Goal | undefined {
  if (last?.effect.kind !== 'card') return undefined;
  const { card, from: source, to, revealed } = last.effect;
  if (revealed !== undefined && isColumn(source)) {
    const goal = { uncover: [pileIndex(source)] };
    const hidden = from.position.columns[pileIndex(source)].down.length;
    if (hidden >= least && isReached(position, goal)) return goal;
  }
  if (!isFoundation(to)) return undefined;
  const needed =
    rankOf(card) === ACE
      ? ACES
      : [...Array(card + 1).keys()].filter((each) => each % 4 === card % 4);
  const goal = { up: rankOf(card) === ACE ? ACES : [card] };
  const isFar = cardsNotUp(from.position, needed).length >= least;
  return isFar && isReached(position, goal) ? goal : undefined;
}

const SEEDS = [1, 2, 3, 4, 5, 6];

/** Whether the beginner model manages a task with every seed, or with `outcome` false, with none. */
export const beginnerAlways = (
  outcome: boolean,
  task: Pick<Task, 'step' | 'goal' | 'limit'>,
): boolean => SEEDS.every((seed) => beginnerManages(task, seed) === outcome);
