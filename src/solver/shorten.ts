import { DECK } from '../engine/cards.ts';
import { cardIn, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { laying, sendingUp, type Placement } from './placement.ts';
import { CardMap } from './exact/card-map.ts';
import { SearchState } from './exact/search-state.ts';
import { realMoves } from './real-moves.ts';
import { cheaperWin } from './shortening/beam.ts';
import { Draft } from './shortening/draft.ts';
import { reschedule, tidy } from './shortening/edits.ts';
import { Rehearsal } from './shortening/rehearsal.ts';

const NARROW_BEAM = 8;
const WIDE_BEAM = 48;
/** A line with more moves than this for each card to go up is worth more work. */
const MOVES_PER_CARD = 2.5;

/** A line without its turns. Its hops become placements that are already done. */
export const placementsOf = (line: readonly Move[]): Placement[] =>
  line.flatMap((move) => {
    const card = cardIn(move);
    if (card === undefined) return [];
    return move.includes('-f') ? sendingUp(card) : laying(card);
  });

/**
 * A win fit to show a person, from any line that wins. It is never longer than that line, and the
 * same line always gives the same result.
 */
export function shorten(position: Position, line: readonly Move[]): Move[] {
  const draft = new Draft(position, placementsOf(line));
  const shortEnough = MOVES_PER_CARD * (DECK.length - position.foundations.flat().length);
  const search = (width: number): void => {
    draft.consider(cheaperWin(draft.placements, draft.start, draft.cardMap, width));
    tidy(draft);
  };

  search(NARROW_BEAM);
  if (draft.moves.length > shortEnough) search(WIDE_BEAM);
  // The beam fails where most paths lose, which leaves the order of the known win to improve.
  while (draft.moves.length > shortEnough && reschedule(draft)) search(NARROW_BEAM);
  return draft.moves.length <= line.length ? draft.moves : [...line];
}

/** A short win that plays the cards of a line from a nearby position in its order, if that wins. */
export function adaptLine(position: Position, line: readonly Move[]): Move[] | undefined {
  const cardMap = new CardMap(position);
  const rehearsal = new Rehearsal(SearchState.of(position, cardMap), cardMap);
  if (!rehearsal.wins(placementsOf(line))) return undefined;
  return shorten(position, realMoves(position, rehearsal.placements));
}
