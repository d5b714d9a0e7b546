import type { Card } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import { isWon } from '../../engine/position.ts';
import { advance, movesTo, type Step } from '../../engine/record.ts';
import type { Hint } from '../advice/answers.ts';
import { reasonFor } from '../advice/reasons.ts';
import { chanceOf } from './chance.ts';
import { fairHint } from './fair-hint.ts';
import { knowledgeOf } from './knowledge.ts';

/** What the player knows besides the cards that the game has shown. */
export interface Told {
  /** Games from the same start, each up to and with a move that is known to lose. */
  readonly losing?: readonly (readonly Move[])[];
  /** The notice that no useful move is left is showing. */
  readonly stuck?: boolean;
  /** For a board typed with `??`: the cards that it left out. */
  readonly unseen?: readonly Card[];
}

export interface FairHint extends Hint {
  /** How often following fair hints wins from here, from 0 to 1. */
  readonly chance: number;
}

export interface FairGame {
  readonly won: boolean;
  /** From the step at which the fair player took over. */
  readonly moves: readonly Move[];
  /** Without the time bonus. */
  readonly score: number;
  readonly end: Step;
}

/** The hint that uses only what the player could know. */
export function hintWithoutPeeking(step: Step, told: Told = {}): FairHint {
  if (told.stuck) return { reason: reasonFor(step.position), verdict: 'unknown', chance: 0 };
  const { move, aim, close } = fairHint(knowledgeOf(step));
  const reason = reasonFor(step.position, move, aim);
  return { move, reason, verdict: 'unknown', fair: { close }, chance: chanceOf(step) };
}

/** Plays fair hint after fair hint, to the end. */
export function playFairly(start: Step): FairGame {
  let end = start;
  for (let next: Step | undefined = start; next;) {
    end = next;
    const { move } = fairHint(knowledgeOf(end));
    next = move === undefined ? undefined : advance(end, move);
  }
  const moves = movesTo(end).slice(start.count);
  return { won: isWon(end.position), moves, score: end.score, end };
}
