// Lines of actions as a person plays them: one turn of the stock after another.
import { cardOf } from '../placement.ts';
import { actionsAt, isSafe, uncovers } from './actions.ts';
import { LOOK, type Action, type KnownPosition } from './known-position.ts';
import { NONE, TALON } from './layout.ts';

export type Line = readonly Action[];

export const isFromTalon = (known: KnownPosition, action: Action): boolean =>
  known.place[cardOf(action)] === TALON;

/** How many turns of the stock an action takes. A recycle is one. */
export function turnsFor(known: KnownPosition, action: Action): number {
  if (action === LOOK) return 1;
  if (!isFromTalon(known, action)) return 0;
  const { talonSize, cursor, draw } = known;
  const index = known.talon.indexOf(cardOf(action));
  if (known.comesThisPass(index)) return Math.ceil((index + 1 - cursor) / draw);
  return Math.ceil((talonSize - cursor) / draw) + 1 + Math.ceil((index + 1) / draw);
}

/** The moves that anyone would see: the top of the waste, and whatever turns a face-down card. */
export const actionsInSight = (known: KnownPosition): Action[] =>
  actionsAt(known).filter(
    (action) =>
      uncovers(known, action) || (isFromTalon(known, action) && turnsFor(known, action) === 0),
  );

export function turnsIn(start: KnownPosition, line: Line): number {
  const known = start.clone();
  let turns = 0;
  for (const action of line) {
    turns += turnsFor(known, action);
    known.apply(action);
  }
  return turns;
}

/** Where a line ends, if it can be played. */
export function endOf(start: KnownPosition, line: Line): KnownPosition | undefined {
  const known = start.clone();
  for (const action of line) {
    if (known.awaited !== NONE || !actionsAt(known).includes(action)) return undefined;
    known.apply(action);
  }
  return known;
}

/** A line as far as the first card that it plays from the talon. */
export function firstPart(known: KnownPosition, line: Line): Line {
  const end = line.findIndex((action) => isFromTalon(known, action));
  return end < 0 ? line : line.slice(0, end + 1);
}

/** A line without the parts that come back to a position. */
export function withoutLoops(start: KnownPosition, line: Line): Line {
  const known = start.clone();
  const keys = [known.key];
  const kept: Action[] = [];
  for (const action of line) {
    kept.push(action);
    const earlier = keys.indexOf(known.apply(action).key);
    if (earlier < 0) keys.push(known.key);
    else [kept.length, keys.length] = [earlier, earlier + 1];
  }
  return kept;
}

/**
 * The planner fetches every safe card from an open talon at once. Those that a line does not need
 * can as well wait until they come by.
 */
export function withoutErrands(start: KnownPosition, line: Line): Line {
  if (!start.isTalonOpen) return line;
  const known = start.clone();
  const safe = line.map((action) => [isSafe(known, action), known.apply(action)][0]);
  let kept = line;
  for (let at = line.length - 2; at >= 0; at--) {
    const shorter = kept.filter((_, index) => index !== at);
    if (safe[at] && endOf(start, shorter)) kept = shorter;
  }
  return kept;
}
