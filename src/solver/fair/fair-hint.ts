import type { Card } from '../../engine/cards.ts';
import { play, type Move } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { advanceAll, firstStep } from '../../engine/record.ts';
import { usefulLine } from '../advice/useful-moves.ts';
import { actionList, cardOf, LOOK, type Action } from './actions.ts';
import { imagine, knowledgeOf, type Knowledge } from './knowledge.ts';
import { isSafe, listActions } from './options.ts';
import { strategistFor } from './strategists.ts';
import { tableOf } from './table-of.ts';
import { RAISED, type Table } from './table.ts';
import { tokensOf } from './tokens.ts';

export interface FairHint {
  /** Undefined only when no useful move is left. */
  readonly move: Move | undefined;
  /** The later move that this one only prepares. A turn to see new cards has none. */
  readonly aim: Move | undefined;
  /** Whether another move was nearly as good. */
  readonly close: boolean;
}

/** Chances this near are closer than the player can tell apart. */
const CLOSE = 0.005;

const hintFrom = (moves: readonly Move[], close: boolean): FairHint => ({
  move: moves.at(0),
  aim: moves.slice(1).at(-1),
  close,
});

/** An action that costs nothing: a safe card up, or a free look at the stock. */
function freeAction(table: Table, { shifted }: Knowledge): Action | undefined {
  const list = actionList();
  const pinned = table.isWon ? [] : shifted;
  const safe = list
    .subarray(0, listActions(table, list))
    .find((action) => isSafe(table, action) && !pinned.includes(cardOf(action)));
  return safe ?? (table.unturned > 0 && table.turnsFreely ? LOOK : undefined);
}

/** A line's moves as far as its first action that is more than a take-back. */
function opening(position: Position, table: Table, line: readonly Action[]): Move[] {
  const first = line.findIndex((action) => table.place[cardOf(action)] !== RAISED);
  return tokensOf(position, line.slice(0, first + 1));
}

/**
 * The card that an action sends on or off the foundations, if the next hint would put it straight back.
 * That happens when a plan needs to reverse its own move, and so is gone once the move is made.
 * The whole action is played, so that the answer is the same before and after any hop that it needs.
 */
function cardPutBack(knowledge: Knowledge, action: Action): Card | undefined {
  const position = imagine(knowledge);
  const end = advanceAll(firstStep(position), tokensOf(position, [action]));
  const step = end.ok ? end.value : undefined;
  const effect = step?.last?.effect;
  if (!step || effect?.kind !== 'card') return undefined;
  const after = knowledgeOf(step);
  if (after.shifted.length === 0) return undefined;
  const next = { ...after, shifted: [...knowledge.shifted, effect.card] };
  const table = tableOf(next);
  if (freeAction(table, next) !== undefined) return undefined;
  if (strategistFor(table).hasPlan(table, next.shifted)) return undefined;
  const reply = play(step.position, usefulLine(step.position).at(0) ?? '')?.effect;
  const isBack = reply?.kind === 'card' && reply.card === effect.card && reply.to === effect.from;
  return isBack ? effect.card : undefined;
}

/**
 * The best next move for a player who has only the knowledge. The same knowledge always gets the
 * same hint.
 *
 * To keep hints from circling, free turns of the stock do not change the plan, and until a card
 * turns over or leaves the waste, no plan reverses a move to or from the foundations. When no
 * plan is left, the hints play out what the rules still call useful.
 */
export function fairHint(knowledge: Knowledge): FairHint {
  const position = imagine(knowledge);
  if (isWon(position)) return hintFrom([], false);
  const table = tableOf(knowledge);
  const free = freeAction(table, knowledge);
  if (free !== undefined) return hintFrom(tokensOf(position, [free]), false);
  const [best, ...others] = strategistFor(table).plans(table, knowledge.shifted);
  if (!best) return hintFrom(usefulLine(position), false);
  const wasted = cardPutBack(knowledge, best.line[0]);
  if (wasted !== undefined)
    return fairHint({ ...knowledge, shifted: [...knowledge.shifted, wasted] });
  const close = others.some(
    ({ line, chance }) => line[0] !== best.line[0] && chance > best.chance - CLOSE,
  );
  return hintFrom(opening(position, table, best.line), close);
}
