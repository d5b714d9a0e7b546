import type { Position } from '../../engine/position.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import type {
  Difficulty,
  Hint,
  Judgement,
  Outlook,
  Plan,
  ProvedDeal,
  Review,
} from '../advice/answers.ts';

/** What the page can ask the worker. All of it is plain data. */
export interface Questions {
  /** Is the player stuck, and is Finish it offered? */
  readonly outlook: { readonly position: Position };
  /** Can this still be won? With `line`, show how. */
  readonly verdict: { readonly position: Position; readonly line?: boolean };
  readonly hint: { readonly record: GameRecord; readonly fair: boolean; readonly plan?: Plan };
  /** Which move lost the game? */
  readonly review: { readonly record: GameRecord; readonly plan?: Plan };
  /** A deal that can be won. `seed` is a random 32-bit integer. */
  readonly deal: { readonly rules: Rules; readonly difficulty: Difficulty; readonly seed: number };
}

export interface Answers {
  readonly outlook: Outlook;
  readonly verdict: Judgement;
  readonly hint: Hint;
  readonly review: Review;
  readonly deal: ProvedDeal;
}

export type Kind = keyof Questions;

/** A message to the worker. */
export interface Request<K extends Kind = Kind> {
  readonly kind: K;
  readonly question: Questions[K];
}

/** The worker's two replies to each request: one as it begins, and then the answer. */
export type Reply = 'started' | { readonly answer: Answers[Kind] };
