import type { Card } from '../../engine/cards.ts';
import { TURN, type Move } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import { advanceAll, movesTo, stepsTo, type Step } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Hint } from '../advice/answers.ts';
import { aimOf, reasonFor } from '../advice/reasons.ts';
import { endsStretch, positionKey } from '../advice/stretches.ts';
import { usefulLine } from '../advice/useful-moves.ts';
import { cardOf } from '../placement.ts';
import { actionsAt, finishingActions, movesFor, moveTowards } from './actions.ts';
import { chanceAt } from './chance.ts';
import { KnownPosition, type Action } from './known-position.ts';
import { TALON } from './layout.ts';
import { reasonToLook } from './looking.ts';
import { fairPlayer } from './trained.ts';

/** What the player knows besides the cards that the game has shown. */
export interface Told {
  /** Games from the same start, each up to and with a move that is known to lose. */
  readonly losing?: readonly (readonly Move[])[];
  /** The notice that no useful move is left is showing. */
  readonly stuck?: boolean;
  /** For a board typed with `??`: the cards that it left out. */
  readonly unseen?: readonly Card[];
}

export interface FairHint extends Hint {
  /** How often following fair hints wins from here, from 0 to 1. */
  readonly chance: number;
}

export interface FairGame {
  readonly won: boolean;
  /** From the step at which the fair player took over. */
  readonly moves: readonly Move[];
  /** Without the time bonus. */
  readonly score: number;
  readonly end: Step;
}

/**
 * The hints up to the first move that cannot be reversed, or to the end of the game. They pass no
 * position twice. The next hints are the rest of the same leg, so hints cannot circle.
 */
interface Leg {
  readonly moves: readonly Move[];
  readonly close: boolean;
}

/** The actions known to lose, by the {@link keyOf} the position where they do. */
type Bans = ReadonlyMap<string, readonly Action[]>;

/** The same for positions that differ only by hops between twins and free turns of the stock. */
const keyOf = (known: KnownPosition): string => known.clone().settle().key;

/** A move to one column stands for the same card's move to any other. */
const withoutTarget = (move: Move): string => move.replace(/\d$/, '');

function bansFrom(end: Step, losing: Told['losing'] = []): Bans {
  const bans = new Map<string, Action[]>();
  for (const line of losing) {
    const before = advanceAll(stepsTo(end)[0], line.slice(0, -1));
    if (!before.ok || line.length === 0) continue;
    const { position } = before.value;
    const known = KnownPosition.of(position);
    const loser = withoutTarget(line[line.length - 1]);
    const actions = actionsAt(known).filter(
      (action) => withoutTarget(moveTowards(position, action).move) === loser,
    );
    bans.set(keyOf(known), [...(bans.get(keyOf(known)) ?? []), ...actions]);
  }
  return bans;
}

/** With no goal left but by a banned action, the best of the other actions, if there is one. */
function otherAction(known: KnownPosition, rules: Rules, banned: readonly Action[]): Action[] {
  const chanceAfter = (action: Action): number => chanceAt(known.clone().apply(action), rules);
  return actionsAt(known)
    .filter((action) => !banned.includes(action))
    .sort((a, b) => chanceAfter(b) - chanceAfter(a))
    .slice(0, 1);
}

function legFrom(position: Position, known: KnownPosition, banned: readonly Action[]): Leg {
  if (known.isWon) return { moves: movesFor(position, finishingActions(known)), close: false };
  const { line, hasGoal, close } = fairPlayer().choose(known, banned);
  const playsTalonCard = line.some((action) => known.place[cardOf(action)] === TALON);
  // With no goal left, the line sends up all the cards that can go. In Vegas any more loses money.
  const isForMoney = position.rules.scoring === 'vegas' && banned.length === 0;
  if (hasGoal || playsTalonCard || isForMoney) return { moves: movesFor(position, line), close };
  const other = banned.length > 0 ? otherAction(known, position.rules, banned) : [];
  return { moves: other.length > 0 ? movesFor(position, other) : usefulLine(position), close };
}

const showsStockCard = ({ last }: Step): boolean =>
  last?.effect.kind === 'turn' && last.from.position.recycles === 0;

/** The steps at which a leg that leads to `end` could have begun, earliest first. */
function legStarts(end: Step, isBanned: (position: Position) => boolean): Step[] {
  const starts = [end];
  const seen = new Set([positionKey(end.position)]);
  for (let step = end; step.last; step = step.last.from) {
    const { effect, from } = step.last;
    if (endsStretch(effect) || showsStockCard(step)) break;
    const key = positionKey(from.position);
    if (seen.has(key) || (isBanned(step.position) && !isBanned(from.position))) break;
    seen.add(key);
    starts.unshift(from);
  }
  return starts;
}

/** What is left of the earliest leg that the game has followed so far. */
function legUnderWay(
  step: Step,
  knownAt: (position: Position) => KnownPosition = (position) => KnownPosition.of(position),
  bannedAt: (position: Position) => readonly Action[] = () => [],
): Leg {
  const starts = legStarts(step, (position) => bannedAt(position).length > 0);
  const played = starts.slice(1).map(({ last }) => last?.move);
  for (const [index, start] of starts.entries()) {
    const { moves, close } = legFrom(
      start.position,
      knownAt(start.position),
      bannedAt(start.position),
    );
    const since = played.slice(index);
    if (moves.length > since.length && since.every((move, i) => move === moves[i])) {
      return { moves: moves.slice(since.length), close: close && since.length === 0 };
    }
  }
  return { moves: [], close: false };
}

/** The hint that uses only what the player could know. It needs no memory but the game's moves. */
export function hintWithoutPeeking(step: Step, told: Told = {}): FairHint {
  const { position } = step;
  if (told.stuck && !isWon(position)) {
    return { reason: reasonFor(position), verdict: 'unknown', chance: 0 };
  }
  const { unseen = [] } = told;
  const isTypedOut = unseen.length > 0 && !position.stock.some((card) => unseen.includes(card));
  const knownAt = (at: Position): KnownPosition =>
    KnownPosition.of(at, isTypedOut || at.recycles > 0);
  const bans = bansFrom(step, told.losing);
  const bannedAt = (at: Position): readonly Action[] =>
    (bans.size > 0 && bans.get(keyOf(knownAt(at)))) || [];
  const { moves, close } = legUnderWay(step, knownAt, bannedAt);
  const [move, known] = [moves.at(0), knownAt(position)];
  return {
    move,
    reason:
      move === TURN && known.unturned > 0
        ? reasonToLook(known)
        : reasonFor(position, move, move && aimOf(position, moves)),
    verdict: 'unknown',
    fair: { close },
    chance: chanceAt(known, position.rules, bannedAt(position)),
  };
}

/** Follows the fair hints to the end of the game, a leg at a time. */
export function playFairly(start: Step): FairGame {
  let end = start;
  for (let { moves } = legUnderWay(end); moves.length > 0; { moves } = legUnderWay(end)) {
    const next = advanceAll(end, moves);
    if (!next.ok) throw new Error(`The fair hints ${moves.join('.')} are not legal`);
    end = next.value;
  }
  const moves = movesTo(end).slice(start.count);
  return { won: isWon(end.position), moves, score: end.score, end };
}
