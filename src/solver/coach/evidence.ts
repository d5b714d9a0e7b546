// Settles which of two ways is better, by playing both out on the same supposed cards.
import { play, type MoveEffect } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import { after, type Line } from '../advice/short-lines.ts';
import { playOut, supposed } from '../fair/play-out.ts';
import { valueOf } from './estimates.ts';

/** A play-out stops once this many face-down cards have turned, and the network rates the rest. */
const HORIZON = 6;
/** After each of these counts of pairs, a case that is clear either way is closed. */
const LOOKS = [12, 24, 48, 72];
/** How many standard errors show a difference. It allows for looking four times. */
const SURE = 2.8;
/** Less is not worth a word. In Vegas 0.02 is one card's money. */
const LEAST_LOSS = { standard: 0.04, vegas: 0.025 };

export const leastLossAt = ({ rules }: Position): number => LEAST_LOSS[rules.scoring];

const faceDownIn = ({ columns }: Position): number =>
  columns.reduce((count, { down }) => count + down.length, 0);

export const hasUnseenCards = (position: Position): boolean =>
  faceDownIn(position) > 0 || (position.recycles === 0 && position.stock.length > 0);

/** Whether a move, made from a position, shows a card for the first time. */
export const showsCard = ({ recycles }: Position, effect: MoveEffect): boolean =>
  effect.kind === 'card' ? effect.revealed !== undefined : effect.kind === 'turn' && recycles === 0;

/** A line as far as the first card that it shows. So much can be played however the cards lie. */
export function seenPart(start: Position, line: Line): Line {
  let position = start;
  for (const [index, move] of line.entries()) {
    const played = play(position, move);
    if (!played || showsCard(position, played.effect)) return line.slice(0, index + 1);
    position = played.position;
  }
  return line;
}

/** The mean of what one way gains over another, in value and in wins, with the value's error. */
export interface Lead {
  readonly value: number;
  readonly wins: number;
  readonly error: number;
}

/** The lead of `better` over `worse` after each further pair of play-outs. */
export function* leads(
  position: Position,
  better: Line,
  worse: Line,
  { firstSeed = 1, horizon = HORIZON } = {},
): Generator<Lead & { readonly pairs: number }, never> {
  const { rules } = position;
  const lastFaceDown = faceDownIn(position) - horizon;
  let [sum, squares, wins] = [0, 0, 0];
  for (let pairs = 1; ; pairs++) {
    const cards = supposed(position, firstSeed + pairs - 1);
    const [first, second] = [better, worse].map((line) => {
      const next = after(cards, line);
      return playOut(next, faceDownIn(next) - lastFaceDown);
    });
    const gain = valueOf(rules, first) - valueOf(rules, second);
    sum += gain;
    squares += gain ** 2;
    wins += first.win - second.win;
    const variance = Math.max(0, squares - sum ** 2 / pairs) / Math.max(1, pairs - 1);
    yield { value: sum / pairs, wins: wins / pairs, error: Math.sqrt(variance / pairs), pairs };
  }
}

/** The lead of `better`, if it is at least `least` and cannot be noise. */
export function shownLead(
  position: Position,
  better: Line,
  worse: Line,
  least = leastLossAt(position),
): Lead | undefined {
  for (const lead of leads(position, seenPart(position, better), seenPart(position, worse))) {
    const { value, error, pairs } = lead;
    if (!LOOKS.includes(pairs)) continue;
    // A few pairs must show the whole of the least loss, since they may miss what is rare.
    const isClear = value - SURE * error >= least * (pairs === LOOKS[0] ? 1 : 0) && value >= least;
    if (isClear) return lead;
    if (value + error < least || pairs === LOOKS.at(-1)) break;
  }
  return undefined;
}
