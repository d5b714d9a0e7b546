import type { Position } from '../../engine/position.ts';
import { cardOf, goesUp } from '../placement.ts';
import { actionList, addCardActions, addColumnActions } from './actions.ts';
import { isSafe } from './actions.ts';
import { KIND, KIND_ON, KnownPosition, LOOK, type Action } from './known-position.ts';
import { LAID, EMPTY_COLUMNS, HEAD, NONE, TALON } from './layout.ts';

/**
 * How much each kind of move appeals. Whim is added to each, and the stock is turned when nothing
 * then beats `turn`.
 */
export const PATIENT = {
  safeRaise: 20,
  reveal: 12,
  /** For each face-down card in the column. */
  depth: 0.7,
  wasteForReveal: 10,
  emptyForKing: 8,
  raise: 4,
  /** Added for a card that may be under a run, which would first have to hop to its twin. */
  hop: 0,
  waste: 4.2,
  empty: 3,
  turn: 5,
  whim: 4,
};
export type Habits = typeof PATIENT;

/** The habits of someone who passes no move by. */
export const HASTY: Habits = {
  ...PATIENT,
  depth: 0,
  emptyForKing: 12,
  raise: 15,
  waste: 9,
  empty: 11,
  turn: 0,
};

/** The same, for someone who never thinks of moving part of a run. */
export const UNOBSERVANT: Habits = { ...HASTY, hop: -100 };

const list = actionList();

function hasHeadFor(known: KnownPosition, kind: number): boolean {
  for (const head of known.heads) if (head !== NONE && KIND[head] === kind) return true;
  return false;
}

function mayNeedHop({ place, room }: KnownPosition, action: Action): boolean {
  const card = cardOf(action);
  const isTwinInColumn = place[card ^ 2] === HEAD || place[card ^ 2] === LAID;
  return goesUp(action) && place[card] !== TALON && isTwinInColumn && room[KIND_ON[card]] === 1;
}

function appealOf(known: KnownPosition, action: Action, habits: Habits): number {
  const card = cardOf(action);
  const place = known.place[card];
  if (isSafe(known, action)) return habits.safeRaise;
  const depth = place === HEAD ? known.depths[known.columnOf(card)] : 0;
  if (depth > 0) return habits.reveal + habits.depth * depth;
  if (goesUp(action)) return habits.raise;
  if (place === TALON)
    return hasHeadFor(known, KIND_ON[card]) ? habits.wasteForReveal : habits.waste;
  return hasHeadFor(known, EMPTY_COLUMNS) ? habits.emptyForKing : habits.empty;
}

/** The most appealing move in sight, if one beats `least`. */
function choose(known: KnownPosition, habits: Habits, least: number, random: () => number): Action {
  let count = addColumnActions(known, list, 0);
  if (known.cursor > 0) count = addCardActions(known, known.talon[known.cursor - 1], list, count);
  let choice = LOOK;
  for (let i = 0; i < count; i++) {
    const appeal =
      appealOf(known, list[i], habits) +
      (mayNeedHop(known, list[i]) ? habits.hop : 0) +
      (habits.whim * random()) / 2 ** 32;
    if (appeal <= least) continue;
    least = appeal;
    choice = list[i];
  }
  return choice;
}

/**
 * Plays on as a person might: it minds only the columns and the top of the waste, remembers no
 * stock card, takes nothing back, and may pass a move by. After a whole idle pass it
 * takes any that it sees, and after another it gives up. `truth` only supplies cards as they turn.
 */
export function playCasually(
  known: KnownPosition,
  truth: Position,
  habits: Habits,
  random: () => number,
  mostActions = Infinity,
): Action[] {
  const line: Action[] = [];
  for (let idlePasses = 0; !known.isWon && line.length < mostActions; known.showAsIn(truth)) {
    const passIsOver = known.cursor === known.talonSize && known.unturned === 0;
    const lastChance = idlePasses > 1 || (passIsOver && known.recyclesLeft === 0);
    const action = choose(known, habits, lastChance ? 0 : habits.turn, random);
    if (action !== LOOK) {
      known.apply(action);
      idlePasses = 0;
    } else if (known.unturned > 0) known.apply(LOOK);
    else if (!passIsOver) known.cursor = Math.min(known.cursor + known.draw, known.talonSize);
    else if (lastChance) break;
    else {
      known.recycle();
      idlePasses++;
    }
    // With no talon left, an idle pass is no move.
    if (action !== LOOK || known.talonSize + known.unturned > 0) line.push(action);
  }
  return line;
}
