// The moment that decided a game: the move that lost it, or the way on that was left unplayed.
import { TURN, type Move } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import { HINT_STATES } from '../advice/budgets.ts';
import type { LosingMove, Review } from '../advice/review.ts';
import {
  after,
  reachableStock,
  revealingLines,
  risingLines,
  stockLines,
  type Line,
} from '../advice/short-lines.ts';
import { positionKey } from '../advice/stretches.ts';
import { judge } from '../advice/winning-line.ts';
import { movesFor } from '../fair/actions.ts';
import { solve } from '../solve.ts';
import { quickGame } from './estimates.ts';
import { hasUnseenCards, shownLead } from './evidence.ts';
import { fairOpening, isSameMove } from './fair-opening.ts';
import { lessonsFrom, waysOn, type Way } from './lesson.ts';
import type { Lesson, Slip } from './moment.ts';
import { placementsOf } from './rehearsal.ts';

/** To prove that a shortened line still leads to a win. */
const PROOF_STATES = HINT_STATES / 4;

/** Of lessons from one win, shortest first, those whose lines still win. The longest is that win. */
function* stillWinning(position: Position, lessons: readonly Lesson[]): Generator<Lesson> {
  for (const lesson of lessons) {
    const { verdict } = solve(after(position, lesson.line), { maxStates: PROOF_STATES });
    if (verdict === 'winnable' || (verdict === 'unknown' && lesson === lessons.at(-1)))
      yield lesson;
  }
}

/** A win that begins with some moves. One that needs no peeking is the more natural. */
function winBy(position: Position, opening: Line): Way | undefined {
  const next = after(position, opening);
  const { placements, won } = quickGame(next);
  if (won) return { opening, rest: placements };
  const { verdict, line } = judge(next, HINT_STATES);
  return verdict === 'winnable' ? { opening, rest: placementsOf(next, line) } : undefined;
}

/** The solver's win. The plan depends on what was asked before, so it stands in only where it must. */
function winFrom({ position, count }: Step, { plan = [] }: Review): Line {
  const { verdict, line } = judge(position, HINT_STATES);
  return verdict === 'winnable' ? line : plan.slice(count);
}

const length = ({ line }: Lesson): number => line.filter((move) => move !== TURN).length;

/** The losing move is a mistake if all was seen, or if the play-outs show it to be one. */
export function losingMoment(
  step: Step,
  played: Move,
  review: Review & LosingMove,
  { isOpen, isHinted }: { isOpen: boolean; isHinted: boolean },
): Slip {
  const { position, count: index } = step;
  const opening = fairOpening(step);
  const isFairHint = !isOpen && (isHinted || isSameMove(played, opening[0]));
  const fairWay = isFairHint ? undefined : winBy(position, opening);
  const solved = { opening: [], rest: placementsOf(position, winFrom(step, review)) };
  const [fair, other] = [fairWay, solved].map((way) =>
    way ? lessonsFrom(position, played, way) : [],
  );
  const shortest = [fair, other]
    .flatMap((lessons) => stillWinning(position, lessons).next().value ?? [])
    .sort((a, b) => length(a) - length(b));
  const [lesson] = shortest as (Lesson | undefined)[];
  const mistake = { kind: 'mistake', index, played, isLosing: true } as const;
  if (lesson && !isFairHint && (isOpen || !hasUnseenCards(position)))
    return { ...mistake, lesson, loss: 1 };

  if (fairWay) {
    const byHint = fair.filter(({ line }) => line[0] === opening[0]);
    const rivals = new Set<Lesson>([
      ...shortest.filter(({ isNow }) => isNow).slice(0, 1),
      ...[stillWinning(position, byHint).next().value ?? []].flat(),
    ]);
    for (const rival of rivals) {
      const lead = shownLead(position, rival.line, [played]);
      if (lead) return { ...mistake, lesson: rival, loss: lead.wins };
    }
  }
  const isBlind = isFairHint || (!fairWay && losesToo(position, opening));
  return {
    kind: 'losing',
    index,
    played,
    lesson,
    better: lesson?.line[0] ?? review.better,
    isBlind,
  };
}

const losesToo = (position: Position, opening: Line): boolean =>
  solve(after(position, opening.slice(0, 1)), { maxStates: HINT_STATES }).verdict === 'lost';

/** Whether nothing is left that a player would think of: no card to uncover, send up or play. */
function isAtImpasse(position: Position): boolean {
  if (position.recycles === 0 && position.stock.length > 0) return false;
  const lines = [...revealingLines(position), ...risingLines(position)];
  const fromStock = stockLines(position, reachableStock(position));
  return fromStock.length === 0 && lines.every((line) => line.length > 1);
}

/** Whether the player has stopped: at an impasse, or after turning a known stock right round. */
function hasStopped(end: Step): boolean {
  if (end.last && isAtImpasse(end.position)) return true;
  const key = positionKey(end.position);
  for (let { last } = end as Step; last?.move === TURN; { last } = last.from) {
    const { position } = last.from;
    if (position.recycles > 0 && positionKey(position) === key) return true;
  }
  return false;
}

/** The way on, if the player stopped in a game that could still be won. */
export function missedMoment(end: Step, review: Review): Slip | undefined {
  const { position, count: index } = end;
  if (review.kind !== 'winnable' || isWon(position) || !hasStopped(end)) return undefined;
  const { placements, won } = quickGame(position);
  const wins = [winFrom(end, review), ...(won ? [movesFor(position, placements)] : [])];
  const [lesson] = wins
    .flatMap((win) => stillWinning(position, waysOn(position, win)).next().value ?? [])
    .sort((a, b) => length(a) - length(b)) as (Lesson | undefined)[];
  return lesson && { kind: 'missed', index, lesson };
}
