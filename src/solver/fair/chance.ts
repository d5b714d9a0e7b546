import { play, type Move } from '../../engine/moves.ts';
import { isFoundation, type Position } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { laying, sendingUp } from '../placement.ts';
import { calibrated } from './calibration.ts';
import { CALIBRATION } from './generated/calibration.ts';
import { KnownPosition, LOOK, type Action } from './known-position.ts';
import { fairPlayer } from './trained.ts';

/** The chance of a known position, with none of the `banned` actions taken next. */
export function chanceAt(known: KnownPosition, rules: Rules, banned?: readonly Action[]): number {
  const { quick, thorough } = fairPlayer();
  let planner = quick;
  let best = planner.search(known, banned);
  if (planner.goals.length === 0 && !planner.isExhausted) {
    planner = thorough;
    best = planner.search(known, banned);
  }
  return calibrated(
    planner.wins[best],
    planner.positionAt(best),
    CALIBRATION[rules.draw][rules.passes],
  );
}

/** How often following fair hints wins from here, over the ways that the unseen cards could lie. */
export const chanceOf = ({ position }: Step): number =>
  chanceAt(KnownPosition.of(position), position.rules);

/** What is known once a legal move is made, before any card that it turns is seen. */
export function knownAfter(position: Position, move: Move): KnownPosition {
  const played = play(position, move);
  if (!played) throw new Error(`${move} is not legal here`);
  const { effect } = played;
  if (effect.kind === 'turn' && position.recycles === 0) {
    return KnownPosition.of(position).apply(LOOK);
  }
  if (effect.kind !== 'card' || effect.revealed === undefined) {
    return KnownPosition.of(played.position);
  }
  return KnownPosition.of(position).apply(
    (isFoundation(effect.to) ? sendingUp : laying)(effect.card),
  );
}

/** The chance once a legal move is made, before any card that it turns is seen. */
export const chanceAfter = ({ position }: Step, move: Move): number =>
  chanceAt(knownAfter(position, move), position.rules);
