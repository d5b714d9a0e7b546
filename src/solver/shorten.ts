import { cardIn, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { laying, sendingUp, type Placement } from './placement.ts';
import { CardMap } from './exact/card-map.ts';
import { SearchState } from './exact/search-state.ts';
import { realMoves } from './real-moves.ts';
import { sameCards } from './shortening/beam-search.ts';
import { Draft } from './shortening/draft.ts';
import { reschedule, tidy } from './shortening/edits.ts';
import { Rehearsal } from './shortening/rehearsal.ts';

const NARROW_BEAM = 16;
const WIDE_BEAM = 64;
/** A line with more moves than this for each card to go up is worth more work. */
const MOVES_PER_CARD = 2.5;

/** A line without its turns. Its hops become placements that are already done. */
const placementsOf = (line: readonly Move[]): Placement[] =>
  line.flatMap((move) => {
    const card = cardIn(move);
    if (card === undefined) return [];
    return move.includes('-f') ? sendingUp(card) : laying(card);
  });

/** The draft of a win that is fit to show a person, from any line that wins. */
export function shortDraft(position: Position, line: readonly Move[]): Draft {
  const draft = new Draft(position, placementsOf(line));
  const isLong = (): boolean => draft.moves.length > MOVES_PER_CARD * draft.movesUp;
  const search = (width: number): void => {
    draft.search({ width, likeness: sameCards, mostAlike: 2 });
    tidy(draft);
  };

  search(NARROW_BEAM);
  if (isLong()) search(WIDE_BEAM);
  // The beam fails where most paths lose, which leaves the order of the known win to improve.
  while (isLong() && reschedule(draft)) search(NARROW_BEAM);
  return draft;
}

/** That win's moves. They are never more than the line's, and the same line always gives the same. */
export function shorten(position: Position, line: readonly Move[]): Move[] {
  const { moves } = shortDraft(position, line);
  return moves.length <= line.length ? moves : [...line];
}

/** A short win that plays the cards of a line from a nearby position in its order, if that wins. */
export function adaptLine(position: Position, line: readonly Move[]): Move[] | undefined {
  const cardMap = new CardMap(position);
  const rehearsal = new Rehearsal(SearchState.of(position, cardMap), cardMap);
  if (!rehearsal.wins(placementsOf(line))) return undefined;
  return shorten(position, realMoves(position, rehearsal.placements));
}
