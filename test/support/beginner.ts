import { KING, rankOf } from '../../src/engine/cards.ts';
import { legalMoves, type MoveEffect } from '../../src/engine/moves.ts';
import { isColumn, isFoundation, pileOf, type Position } from '../../src/engine/position.ts';
import { mersenneTwister } from '../../src/engine/random.ts';
import { advance, type Step } from '../../src/engine/record.ts';

/** Lower is sooner. A move that gets nowhere is never made. */
function urgencyOf(position: Position, effect: MoveEffect): number {
  if (effect.kind !== 'card') return 3;
  const { card, from, to } = effect;
  if (isFoundation(to)) return 0;
  if (from === 'waste') return 2;
  if (!isColumn(from)) return Infinity;
  const { down, up } = pileOf(position, from);
  return up[0] === card && (down.length > 0 || rankOf(card) !== KING) ? 1 : Infinity;
}

/**
 * Plays to the end as a beginner might: every card goes up at once, any whole run moves, and every
 * waste card that fits is played. It chooses among equals at random. It shares no code with the
 * casual player, so it can check the grades which that player gives.
 */
export function playAsBeginner(start: Step, seed: number, isDone?: (step: Step) => boolean): Step {
  const random = mersenneTwister(seed);
  let step = start;
  for (let idleRecycles = 0; idleRecycles < 2 && !isDone?.(step);) {
    const from = step;
    const options = legalMoves(from.position).flatMap((move) => {
      const next = advance(from, move);
      return next?.last ? { next, urgency: urgencyOf(from.position, next.last.effect) } : [];
    });
    const soonest = Math.min(...options.map(({ urgency }) => urgency));
    if (soonest === Infinity) break;
    const equals = options.filter(({ urgency }) => urgency === soonest);
    step = equals[random() % equals.length].next;
    const kind = step.last?.effect.kind;
    if (kind === 'card') idleRecycles = 0;
    else if (kind === 'recycle') idleRecycles++;
  }
  return step;
}
