import type { Position } from '../../engine/position.ts';
import type { GameRecord } from '../../engine/record.ts';
import type { Hint, Judgement, Outlook, Plan, Review } from '../advice/answers.ts';
import type { DealOrder, ProvedDeal } from '../deals/order.ts';
import type { FairHint, Told } from '../fair/hint.ts';
import type { Par } from '../par/par.ts';

/** What the page can ask the worker. All of it is plain data. */
export interface Questions {
  /** Is the player stuck, and is Finish it offered? */
  readonly outlook: { readonly position: Position };
  /** Can this still be won? With `line`, show how. */
  readonly verdict: { readonly position: Position; readonly line?: boolean };
  readonly hint: { readonly record: GameRecord; readonly plan?: Plan };
  readonly 'fair-hint': { readonly record: GameRecord; readonly told?: Told };
  /** Which move lost the game? */
  readonly review: { readonly record: GameRecord; readonly plan?: Plan };
  readonly deal: DealOrder;
  /** The shortest win that can be found from a game's first position. */
  readonly par: { readonly position: Position };
}

export interface Answers {
  readonly outlook: Outlook;
  readonly verdict: Judgement;
  readonly hint: Hint;
  readonly 'fair-hint': FairHint;
  readonly review: Review;
  readonly deal: ProvedDeal;
  readonly par: Par;
}

export type Kind = keyof Questions;

/** A message to the worker. */
export interface Request<K extends Kind = Kind> {
  readonly kind: K;
  readonly question: Questions[K];
}

/** The worker's two replies to each request: one as it begins, and then the answer. */
export type Reply = 'started' | { readonly answer: Answers[Kind] };
