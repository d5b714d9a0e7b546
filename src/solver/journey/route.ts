// The way to a step's goal from wherever the player has got to. It knows every card.
import { DECK, suitOf, type Card } from '../../engine/cards.ts';
import { cardsNotUp, hiddenIn, isReached, type Goal } from '../../engine/goal.ts';
import { legalMoves } from '../../engine/moves.ts';
import { COLUMNS, type Position } from '../../engine/position.ts';
import { advance, advanceAll, movesTo, stepsTo, type Step } from '../../engine/record.ts';
import type { Judgement } from '../advice/answers.ts';
import { MAX_APP_STATES } from '../advice/budgets.ts';
import type { Line } from '../advice/short-lines.ts';
import { judge } from '../advice/winning-line.ts';
import { HABITS } from './chapters.ts';
import { playByHabit } from './player.ts';

const MOST_POSITIONS = 12_000;
const EVERY_COLUMN = COLUMNS.map((_, index) => index);

export interface Errand {
  readonly goal: Goal;
  readonly limit: number | null;
  /** Lines from the game's start that reach the goal. */
  readonly known: readonly Line[];
}

/** The foundations follow from the rest. */
const keyOf = ({ columns, stock, waste, rules, recycles }: Position): string =>
  `${columns.map(({ down, up }) => `${down.length}/${up}`).join(' ')} ${waste} ${stock.length} ${rules.passes === 'unlimited' ? '' : recycles}`;

/** The shortest rest of a known line that passes through a position. Hints so cannot circle. */
function knownRest(step: Step, known: readonly Line[]): Line | undefined {
  const [[start], key] = [stepsTo(step), keyOf(step.position)];
  const rests = known.flatMap((line) => {
    const end = advanceAll(start, line);
    const at = end.ok
      ? stepsTo(end.value).findLastIndex(({ position }) => keyOf(position) === key)
      : -1;
    return at < 0 ? [] : [line.slice(at)];
  });
  return rests.sort((a, b) => a.length - b.length).at(0);
}

/** How many cards of its column must be turned up before a card shows. */
const depthOf = ({ columns }: Position, card: Card): number =>
  Math.max(
    ...columns.map(({ down }) => (down.includes(card) ? down.length - down.indexOf(card) : 0)),
  );

/** The fewest moves that could reach a goal, and a guess at how far it really is. */
function distanceTo(position: Position, goal: Goal): [least: number, guess: number] {
  const hidden = hiddenIn(position, EVERY_COLUMN);
  if (!('up' in goal)) {
    const least = 'uncover' in goal ? hiddenIn(position, goal.uncover) : hidden;
    return [least, 6 * least + hidden];
  }
  const wanted = DECK.filter((card) =>
    goal.up.some((last) => suitOf(last) === suitOf(card) && card <= last),
  );
  const depths = cardsNotUp(position, wanted).map((card) => depthOf(position, card));
  const guess = depths.reduce((sum, depth) => sum + 5 + 3 * depth, hidden);
  return [Math.max(depths.length, ...depths.map((depth) => depth + 1)), guess];
}

/** Tries every move, the likeliest positions first. It says `lost` only when none is left to try. */
function search(start: Step, { goal, limit }: Errand): Judgement {
  const fewestTo = new Map([[keyOf(start.position), start.count]]);
  const byGuess: Step[][] = [[start]];
  for (let tried = 0; tried < MOST_POSITIONS; tried++) {
    const step = byGuess.find((steps) => steps?.length > 0)?.pop();
    if (!step) return { verdict: 'lost', line: [] };
    for (const next of legalMoves(step.position).flatMap((move) => advance(step, move) ?? [])) {
      const [key, [least, guess]] = [keyOf(next.position), distanceTo(next.position, goal)];
      if (next.count + least > (limit ?? Infinity) || next.count >= (fewestTo.get(key) ?? Infinity))
        continue;
      if (least === 0) return { verdict: 'winnable', line: movesTo(next).slice(start.count) };
      fewestTo.set(key, next.count);
      (byGuess[guess + next.count - start.count] ??= []).push(next);
    }
  }
  return { verdict: 'unknown', line: [] };
}

/** Whether the goal can be reached in the moves that are left, and how. */
export function routeFrom(step: Step, errand: Errand): Judgement {
  const { goal, limit, known } = errand;
  const movesLeft = (limit ?? Infinity) - step.count;
  const rest = knownRest(step, known);
  if (rest && rest.length <= movesLeft) return { verdict: 'winnable', line: rest };
  if ('win' in goal) return judge(step.position, MAX_APP_STATES);
  const found = search(step, errand);
  if (found.verdict !== 'unknown') return found;
  const end = playByHabit(step, HABITS, goal);
  const line = movesTo(end).slice(step.count);
  return isReached(end.position, goal) && line.length <= movesLeft
    ? { verdict: 'winnable', line }
    : found;
}

/** How many moves led to a last position with a way to the goal. The start always has one. */
export function lastChance(step: Step, errand: Errand): number {
  const steps = stepsTo(step);
  let [open, shut] = [0, steps.length];
  while (shut - open > 1) {
    const middle = (open + shut) >> 1;
    if (routeFrom(steps[middle], errand).verdict === 'winnable') open = middle;
    else shut = middle;
  }
  return open;
}
