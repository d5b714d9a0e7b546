/**
 * A player who follows the Journey's rules of thumb, and nothing else. It never searches, and looks
 * only at the face-up cards, the waste's top card and how many cards each column hides.
 */
import { isSafeToSendUp } from '../../engine/auto-play.ts';
import { buildsOn, cardCode, KING, rankOf, suitOf, type Card } from '../../engine/cards.ts';
import { isReached, type Goal } from '../../engine/goal.ts';
import { canTurn, TURN } from '../../engine/moves.ts';
import {
  foundationHeight,
  isAllFaceUp,
  type Column,
  type Position,
} from '../../engine/position.ts';
import { advanceAll, type Step } from '../../engine/record.ts';
import { emptyingLines, toColumn, toFoundation, type Line } from '../advice/short-lines.ts';
import type { Habit } from './chapters.ts';

/** A position, and how the player approaches it. */
export interface Situation {
  readonly position: Position;
  readonly habits: readonly Habit[];
  readonly goal: Goal;
  /** A whole pass has uncovered nothing, so nothing is held back any longer. */
  readonly isStalled: boolean;
}

const twinOf = (card: Card): Card => card ^ 2;
const isKing = (card: Card): boolean => rankOf(card) === KING;
const up = (card: Card): Line => [`${cardCode(card)}-f`];

/** How many cards must go up for this one to be up, itself among them. */
const gapOf = (position: Position, card: Card): number =>
  rankOf(card) - foundationHeight(position, suitOf(card));

const covering = ({ columns }: Position): Column[] => columns.filter(({ down }) => down.length > 0);

/** A card that lies on hidden ones, and would fit on `parent`. */
const waitingFor = (position: Position, parent: Card): Card | undefined =>
  covering(position).find(({ up: [head] }) => buildsOn(head, parent))?.up[0];

const placesFor = ({ columns }: Position, card: Card): number =>
  columns.filter(({ up }) => (up.length ? buildsOn(card, up[up.length - 1]) : isKing(card))).length;

const hasKingWaiting = (position: Position): boolean =>
  position.columns.every(({ up }) => up.length > 0) &&
  [...covering(position).map(({ up }) => up[0]), ...position.waste.slice(-1)].some(isKing);

const isWanted = ({ goal }: Situation, card: Card): boolean =>
  'up' in goal && goal.up.some((last) => suitOf(last) === suitOf(card) && card <= last);

/** With limited passes there is no time to wait. */
const isHurried = ({ position, habits, isStalled }: Situation): boolean =>
  isStalled ||
  isAllFaceUp(position) ||
  (habits.includes('passes') && position.rules.passes !== 'unlimited');

const keepsTo = (now: Situation, habit: Habit): boolean =>
  now.habits.includes(habit) && !isHurried(now);

/** Whether the one place for a column's first card is better given to another column's. */
function givesWay({ position, habits }: Situation, column: Column, other: Column): boolean {
  const [card, rival] = [column.up[0], other.up[0]];
  if (placesFor(position, card) !== 1) return false;
  const hasQueen = (king: Card): boolean => waitingFor(position, king) !== undefined;
  if (isKing(card) && isKing(rival))
    return habits.includes('king') && hasQueen(rival) && !hasQueen(card);
  return (
    habits.includes('twin') &&
    rival === twinOf(card) &&
    gapOf(position, rival) > gapOf(position, card) + 1 &&
    other.down.length + 1 >= column.down.length
  );
}

function uncovering(now: Situation): Line[] {
  const { position, habits, goal } = now;
  const columns = covering(position);
  const urgency = (column: Column): number =>
    'uncover' in goal && goal.uncover.includes(position.columns.indexOf(column))
      ? KING
      : Number(habits.includes('taller')) * column.down.length;
  return columns
    .toSorted((a, b) => urgency(b) - urgency(a))
    .flatMap((column) => [
      ...toFoundation(position, column, column.up[0]).filter(
        (line) => line.length === 1 || habits.includes('split'),
      ),
      ...toColumn(position, column.up[0]).filter(
        () => urgency(column) === KING || !columns.some((other) => givesWay(now, column, other)),
      ),
    ]);
}

const mayGoUp = (now: Situation, card: Card): boolean =>
  !keepsTo(now, 'hold') || isWanted(now, card) || isSafeToSendUp(now.position, card);

function rising(now: Situation, isPicked: (card: Card) => boolean): Line[] {
  const { position, habits } = now;
  return position.columns.flatMap((column) =>
    (habits.includes('split') ? column.up : column.up.slice(-1))
      .filter(isPicked)
      .flatMap((card) => toFoundation(position, column, card)),
  );
}

/** Whether the waste's card is kept off the columns, so that another card can have its place. */
function isKeptOff(now: Situation, card: Card): boolean {
  const { position } = now;
  if (placesFor(position, card) > 1 || waitingFor(position, card) !== undefined) return false;
  if (isKing(card)) return keepsTo(now, 'king') && waitingFor(position, card ^ 1) !== undefined;
  const twin = twinOf(card);
  if (gapOf(position, twin) < 1 || position.columns.some(({ up }) => up.includes(twin)))
    return false;
  const goesUpFirst = gapOf(position, card) <= 3 && gapOf(position, twin) > gapOf(position, card);
  return keepsTo(now, 'leave') || (keepsTo(now, 'twin') && goesUpFirst);
}

function fromWaste(now: Situation): Line[] {
  const { position } = now;
  const card = position.waste.at(-1);
  if (card === undefined) return [];
  const helps = isWanted(now, card) || waitingFor(position, card) !== undefined;
  if (keepsTo(now, 'order') && position.rules.draw === 3 && !helps) return [];
  return [
    ...(gapOf(position, card) === 1 && mayGoUp(now, card) ? [up(card)] : []),
    ...(isKeptOff(now, card) ? [] : toColumn(position, card)),
  ];
}

/** A card comes down only with the card that is to go on it. */
function takingDown(now: Situation): Line[] {
  const { position, habits } = now;
  if (!habits.includes('take-down')) return [];
  const turned = isHurried(now) ? position.waste.slice(-1) : [];
  return position.foundations.flatMap((cards) =>
    cards.slice(-1).flatMap((card) => {
      const child = waitingFor(position, card) ?? turned.find((each) => buildsOn(each, card));
      if (child === undefined) return [];
      return toColumn(position, card).map(([down]) => [down, cardCode(child) + down.slice(2)]);
    }),
  );
}

/** What the player does next. It is empty if nothing fits and the stock cannot be turned. */
export function lineFor(now: Situation): Line {
  const { position, habits } = now;
  const empties = !habits.includes('no-king') || hasKingWaiting(position);
  const first = (lines: Line[]): Line | undefined => lines.at(0);
  return (
    first(rising(now, (card) => isWanted(now, card))) ??
    first(habits.includes('uncover') ? uncovering(now) : fromWaste(now)) ??
    first(rising(now, (card) => mayGoUp(now, card))) ??
    first(empties ? emptyingLines(position) : []) ??
    first(habits.includes('uncover') ? fromWaste(now) : uncovering(now)) ??
    first(takingDown(now)) ??
    (canTurn(position) ? [TURN] : [])
  );
}

/** Plays until the goal is reached or nothing more can be done. `watch` is told of each choice. */
export function playByHabit(
  start: Step,
  habits: readonly Habit[],
  goal: Goal,
  watch?: (step: Step, now: Situation, line: Line) => void,
): Step {
  let [step, turnsSinceUncovering, idleTurns] = [start, 0, 0];
  while (!isReached(step.position, goal)) {
    const { position } = step;
    const pass = Math.ceil((position.stock.length + position.waste.length) / position.rules.draw);
    const isStalled = turnsSinceUncovering > pass || !canTurn(position);
    const now = { position, habits, goal, isStalled };
    const line = lineFor(now);
    const next = advanceAll(step, line);
    if (!next.ok || line.length === 0 || idleTurns > 2 * (pass + 1)) break;
    watch?.(step, now, line);
    step = next.value;
    const effect = step.last?.effect;
    if (effect?.kind !== 'card')
      [turnsSinceUncovering, idleTurns] = [turnsSinceUncovering + 1, idleTurns + 1];
    else
      [turnsSinceUncovering, idleTurns] = [
        effect.revealed === undefined ? turnsSinceUncovering : 0,
        0,
      ];
  }
  return step;
}
