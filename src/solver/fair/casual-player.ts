import type { Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { mersenneTwister } from '../../engine/random.ts';
import { advance, type Step } from '../../engine/record.ts';
import { usefulLine } from '../advice/useful-moves.ts';
import { knowledgeOf } from './knowledge.ts';
import { tableOf } from './table-of.ts';
import { tokensOf } from './tokens.ts';
import { actionList, cardOf, isRaise, LOOK, type Action } from './actions.ts';
import { addCardActions, addColumnActions, isSafe } from './options.ts';
import { BERTH, BERTH_ON, EMPTY_COLUMNS, HEAD, NONE, STOCK, TALON } from './table.ts';
import type { Table } from './table.ts';

// How much each kind of move appeals. Whim is added to each, and the stock is turned when nothing
// then beats `turn`.
const APPEAL = {
  safeRaise: 20,
  reveal: 12,
  /** For each face-down card in the column. */
  depth: 0.7,
  wasteForReveal: 10,
  emptyForKing: 8,
  raise: 4,
  waste: 4.2,
  empty: 3,
  turn: 5,
  whim: 4,
};

const list = actionList();

function hasHeadFor(table: Table, berth: number): boolean {
  for (const head of table.heads) if (head !== NONE && BERTH[head] === berth) return true;
  return false;
}

function appealOf(table: Table, action: Action): number {
  const card = cardOf(action);
  const place = table.place[card];
  if (isSafe(table, action)) return APPEAL.safeRaise;
  const depth = place === HEAD ? table.depths[table.columnOf(card)] : 0;
  if (depth > 0) return APPEAL.reveal + APPEAL.depth * depth;
  if (isRaise(action)) return APPEAL.raise;
  if (place === TALON)
    return hasHeadFor(table, BERTH_ON[card]) ? APPEAL.wasteForReveal : APPEAL.waste;
  return hasHeadFor(table, EMPTY_COLUMNS) ? APPEAL.emptyForKing : APPEAL.empty;
}

/** The most appealing move in sight, if one beats `least`. */
function choose(table: Table, least: number, random: () => number): Action {
  let count = addColumnActions(table, list, 0);
  if (table.cursor > 0) count = addCardActions(table, table.talon[table.cursor - 1], list, count);
  let choice = LOOK;
  for (let i = 0; i < count; i++) {
    const appeal = appealOf(table, list[i]) + (APPEAL.whim * random()) / 2 ** 32;
    if (appeal <= least) continue;
    least = appeal;
    choice = list[i];
  }
  return choice;
}

/** Turns over whatever the table awaits, as it lies in `truth`. */
export function showAsIn(truth: Position, table: Table): void {
  while (table.awaited !== NONE) {
    const { awaited, depths, unturned } = table;
    if (awaited === STOCK) table.show(truth.stock[truth.stock.length - unturned]);
    else table.show(truth.columns[awaited].down[depths[awaited] - 1]);
  }
}

/**
 * Plays on as a person might: it minds only the columns and the top of the waste, remembers no
 * stock card, takes nothing back, and now and then passes a move by. After a whole idle pass it
 * takes any that it sees, and after another it gives up. `truth` only supplies cards as they turn.
 */
export function playCasually(table: Table, truth: Position, random: () => number): Action[] {
  const line: Action[] = [];
  for (let idlePasses = 0; !table.isWon; showAsIn(truth, table)) {
    const passIsOver = table.cursor === table.talonSize && table.unturned === 0;
    const lastChance = idlePasses > 1 || (passIsOver && table.recyclesLeft === 0);
    const action = choose(table, lastChance ? 0 : APPEAL.turn, random);
    if (action !== LOOK) {
      table.apply(action);
      idlePasses = 0;
    } else if (table.unturned > 0) table.apply(LOOK);
    else if (!passIsOver) table.cursor = Math.min(table.cursor + table.draw, table.talonSize);
    else if (lastChance) break;
    else {
      table.recycle();
      idlePasses++;
    }
    line.push(action);
  }
  return line;
}

/** The end of the casual player's game from a step. */
export function playAsCasual(start: Step, seed: number): Step {
  const { position } = start;
  const table = tableOf(knowledgeOf(start));
  const moves = tokensOf(position, playCasually(table, position, mersenneTwister(seed)));
  const played = (from: Step, move: Move): Step => advance(from, move) ?? from;
  const end = moves.reduce(played, start);
  return table.isWon ? usefulLine(end.position).reduce(played, end) : end;
}
