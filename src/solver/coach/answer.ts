// Judges the moves that a player makes when asked to find a better one.
import { isSafeToSendUp } from '../../engine/auto-play.ts';
import { cardIn, TURN, type Move } from '../../engine/moves.ts';
import { isFoundation, isWon, pileOf } from '../../engine/position.ts';
import { advance, advanceAll, stepsBetween, type Step } from '../../engine/record.ts';
import { HINT_STATES } from '../advice/budgets.ts';
import type { Line } from '../advice/short-lines.ts';
import { endsStretch } from '../advice/stretches.ts';
import { solve } from '../solve.ts';
import { isFree } from './estimates.ts';
import { hasUnseenCards, leastLossAt, seenPart, shownLead } from './evidence.ts';
import { fairOpening, isSameMove } from './fair-opening.ts';
import type { Slip } from './moment.ts';

/** `on` is for a move that does no harm and settles nothing yet. `same` is the move of the game. */
export type Mark = 'right' | 'worse' | 'same' | 'on';

/** With every card shown, this many sound moves count as an answer even if the trap is still there. */
const ENOUGH_MOVES = 3;

const isLost = ({ position }: Step): boolean =>
  solve(position, { maxStates: HINT_STATES }).verdict === 'lost';

/** Whether the move that led to a step was a choice that gains something for good. */
function isProgress({ last, position }: Step): boolean {
  if (last?.effect.kind !== 'card') return false;
  const { card, from, to } = last.effect;
  if (isFoundation(to) && isSafeToSendUp(last.from.position, card)) return false;
  const hasEmptied = !isFoundation(from) && pileOf(position, from).up.length === 0;
  return endsStretch(last.effect) || (hasEmptied && !isFree(last.from.position, last.move));
}

/** On the cards seen, the answer is held to a stricter standard than the move that it replaces. */
function isWorse(before: Step, move: Move): boolean {
  const { position } = before;
  if (isFree(position, move)) return false;
  const opening = fairOpening(before);
  if (opening.length === 0 || isSameMove(move, opening[0])) return false;
  return shownLead(position, opening, [move], leastLossAt(position) / 2) !== undefined;
}

/** Marks the last of the moves `tried` from the step of a slip. The earlier ones were marked `on`. */
export function markAnswer(start: Step, slip: Slip, tried: Line, isOpen: boolean): Mark {
  const end = advanceAll(start, tried);
  if (!end.ok || !end.value.last) return 'on';
  const step = end.value;
  const { from: before, move } = end.value.last;
  const { lesson, kind } = slip;
  const line = lesson?.line ?? [];
  const isOnLine = tried.every((each, at) => isSameMove(each, line[at]));
  const isExact = isOpen || !hasUnseenCards(start.position);
  const played = kind === 'missed' ? undefined : slip.played;
  const isSame = isSameMove(move, played) && (move !== TURN || tried.length === 1);

  if (!isOnLine) {
    const hasOnlyTurned = tried.slice(0, -1).every((each) => each === TURN);
    if (isSame && tried.length === 1) return 'same';
    if (isExact ? isLost(step) : isWorse(before, move))
      return isSame && hasOnlyTurned ? 'same' : 'worse';
  }
  if (isWon(step.position) || (isOnLine && tried.length === line.length)) return 'right';
  if (kind === 'missed') return isProgress(step) ? 'right' : 'on';
  if (lesson && cardIn(move) === lesson.card && !isFree(before.position, move)) return 'right';
  if (!isExact) {
    const isLookAdvised = seenPart(start.position, line).every((each) => each === TURN);
    return isProgress(step) || (isLookAdvised && move === TURN) ? 'right' : 'on';
  }
  if (!isProgress(step)) return 'on';
  const again = played === undefined ? undefined : advance(step, played);
  const sound = stepsBetween(start, step)?.filter(isProgress).length ?? 0;
  return again && sound < ENOUGH_MOVES && isLost(again) ? 'on' : 'right';
}
