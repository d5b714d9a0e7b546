import { DECK, parseCard } from '../engine/cards.ts';
import type { Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { Layout } from './exact/layout.ts';
import { State } from './exact/state.ts';
import { realMoves } from './real-moves.ts';
import { cheaperWin } from './shortening/beam.ts';
import { trim } from './shortening/trim.ts';
import { stepToColumn, stepUp, type Step } from './step.ts';

/** The wide beam is only for a line that still takes more moves than this for each card. */
const BEAM_WIDTHS = [8, 64];
const MOVES_PER_CARD = 2.5;

const shorter = (a: readonly Move[], b: readonly Move[]): readonly Move[] =>
  b.length < a.length ? b : a;

/** A line without its turns. Its hops become steps that are already done. */
const stepsOf = (line: readonly Move[]): Step[] =>
  line.flatMap((move) => {
    const card = parseCard(move.slice(0, 2));
    if (card === undefined) return [];
    return move.includes('-f') ? stepUp(card) : stepToColumn(card);
  });

/**
 * A win fit to show a person, from any line that wins. It is never longer than that line, and the
 * same line always gives the same result.
 */
export function shorten(position: Position, line: readonly Move[]): Move[] {
  const layout = new Layout(position);
  const start = State.of(position, layout);
  const cardsToRaise = DECK.length - position.foundations.flat().length;
  let steps = trim(stepsOf(line), start, layout);
  let best = shorter(realMoves(position, steps), line);
  for (const width of BEAM_WIDTHS) {
    steps = trim(cheaperWin(steps, start, layout, width), start, layout);
    best = shorter(best, realMoves(position, steps));
    if (best.length <= MOVES_PER_CARD * cardsToRaise) break;
  }
  return [...best];
}
