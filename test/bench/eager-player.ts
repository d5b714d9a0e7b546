import { KING, rankOf } from '../../src/engine/cards.ts';
import { legalMoves, play, TURN } from '../../src/engine/moves.ts';
import { isColumn, isFoundation, isWon, pileOf } from '../../src/engine/position.ts';

/** Lower is sooner. A move that gets nowhere has no rank. */
function rankOfMove(position, { kind, card, from, to }) {
  if (kind !== 'card') return 3;
  if (isFoundation(to)) return 0;
  if (from === 'waste') return 2;
  if (!isColumn(from)) return undefined;
  const { down, up } = pileOf(position, from);
  return up[0] === card && (down.length > 0 || rankOf(card) !== KING) ? 1 : undefined;
}

/**
 * Whether a beginner wins, who shares no code with the grader's player and has other habits: every
 * card goes up at once, any whole run moves, and every waste card that fits is played. It chooses
 * among equals at random.
 */
export function winsEagerly(start, random) {
  let position = start;
  for (let idleRecycles = 0; idleRecycles < 2 && !isWon(position);) {
    const options = legalMoves(position)
      .map((move) => play(position, move))
      .map((played) => ({ played, rank: rankOfMove(position, played.effect) }))
      .filter(({ rank }) => rank !== undefined);
    if (options.length === 0) break;
    const soonest = Math.min(...options.map(({ rank }) => rank));
    const equals = options.filter(({ rank }) => rank === soonest);
    const { played } = equals[random() % equals.length];
    position = played.position;
    if (played.move !== TURN) idleRecycles = 0;
    else if (played.effect.kind === 'recycle') idleRecycles++;
  }
  return isWon(position);
}
