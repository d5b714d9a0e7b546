import { WIN } from '../../engine/goal.ts';
import type { Move } from '../../engine/moves.ts';
import { isFoundation, isWon, type Position } from '../../engine/position.ts';
import { firstStep, movesTo, type Step } from '../../engine/record.ts';
import { endsStretch } from '../advice/stretches.ts';
import { shorten } from '../shorten.ts';
import { playByHabit } from './player.ts';

export const playWhateverFits = (start: Step): Step => playByHabit(start, ['uncover'], WIN);

export const winsByItself = (position: Position): boolean =>
  isWon(playWhateverFits(firstStep(position)).position);

/** Whether a move has just gained something, and playing whatever fits now wins. */
export function isBreakthrough({ last, position }: Step): boolean {
  const effect = last?.effect;
  const gains = effect?.kind === 'card' && (endsStretch(effect) || isFoundation(effect.to));
  return gains && winsByItself(position);
}

/** The moves with which a puzzle finishes itself after its breakthrough. */
export const finishFrom = (position: Position): Move[] =>
  shorten(position, movesTo(playWhateverFits(firstStep(position))));
