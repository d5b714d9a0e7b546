// What a move comes to, moment by moment. Sound, touch and the flourishes all follow these beats.
import { KING, rankOf, type Card } from '../engine/cards.ts';
import { isAllFaceUp, isFoundation, type PileId } from '../engine/position.ts';
import { stepsBetween, type Step } from '../engine/record.ts';
import { POINTS } from '../engine/scoring.ts';
import { ARRIVAL, MS, waitToGoUp } from '../table/motion.ts';
import { has, type Change } from './happenings.ts';
import { stepOnShow } from './state.ts';

export interface Beat {
  /** `suit` is a King going up, and `last-flip` the last hidden card turning. */
  readonly name: 'deal' | 'flip' | 'last-flip' | 'recycle' | 'place' | 'foundation' | 'suit';
  /** From the start of the move, at the usual speed. */
  readonly ms: number;
  readonly pile?: PileId;
  readonly card?: Card;
  /** What the score gains or loses. */
  readonly points?: number;
}

const LANDING_MS = MS.move * ARRIVAL;
/** A card that is uncovered shows its face by then. */
const REVEAL_MS = MS.uncover + MS.flip * ARRIVAL;

function beatsOfStep(step: Step, goingUp: readonly Card[]): Beat[] {
  if (!step.last) return [];
  const { effect, from } = step.last;
  const points = step.score - from.score;
  if (effect.kind === 'turn') return [{ name: 'flip', ms: 0 }];
  if (effect.kind !== 'card') return [{ name: 'recycle', ms: 0, pile: 'stock', points }];
  const { card, to, revealed } = effect;
  const wait = isFoundation(to) ? waitToGoUp(card, goingUp) : 0;
  const name = !isFoundation(to) ? 'place' : rankOf(card) === KING ? 'suit' : 'foundation';
  const landing: Beat = { name, ms: wait + LANDING_MS, pile: to, card, points };
  if (revealed === undefined) return [landing];
  const earned = POINTS[step.position.rules.scoring].reveal;
  const flip = isAllFaceUp(step.position) ? 'last-flip' : 'flip';
  return [
    { ...landing, points: points - earned },
    { name: flip, ms: REVEAL_MS, pile: effect.from, card: revealed, points: earned },
  ];
}

/** The beats of whatever a change did to the cards on show. A leap through a game, or back, is one plain beat. */
export function beatsOf(change: Change): Beat[] {
  const [from, to] = [stepOnShow(change.before), stepOnShow(change.after)];
  if (from === to || change.after.isHidden) return [];
  const steps = stepsBetween(from, to);
  if (!steps || (steps.length > 1 && !has(change, 'played')))
    return [
      steps || stepsBetween(to, from) ? { name: 'place', ms: LANDING_MS } : { name: 'deal', ms: 0 },
    ];
  const goingUp = steps.flatMap(({ last }) =>
    last?.effect.kind === 'card' && isFoundation(last.effect.to) ? last.effect.card : [],
  );
  return steps.flatMap((step) => beatsOfStep(step, goingUp));
}
