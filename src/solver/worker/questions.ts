import type { Move } from '../../engine/moves.ts';
import type { Position } from '../../engine/position.ts';
import type { GameRecord, Step } from '../../engine/record.ts';
import type { GameVerdict, Hint, Outlook, Plan } from '../advice/answers.ts';
import type { Proved } from '../advice/proofs.ts';
import type { LosingMove, Review } from '../advice/review.ts';
import type { Course } from '../coach/course.ts';
import type { BetterLine, Moment } from '../coach/moments.ts';
import type { DealOrder, ProvedDeal } from '../deals/order.ts';
import type { FairHint, Told } from '../fair/hint.ts';
import type { Par } from '../par/par.ts';

/** What the page can ask the worker. All of it is plain data. */
export interface Questions {
  /** Is the player stuck, and is Finish it offered? */
  readonly outlook: { readonly position: Position };
  /** Can this still be won, and how? */
  readonly verdict: { readonly record: GameRecord; readonly plan?: Plan };
  readonly hint: { readonly record: GameRecord; readonly plan?: Plan };
  readonly 'fair-hint': { readonly record: GameRecord; readonly told?: Told };
  /** Which move lost the game? */
  readonly review: { readonly record: GameRecord; readonly plan?: Plan; readonly proved?: Proved };
  /** How did the chance of winning go, and how well was the game played? */
  readonly course: { readonly record: GameRecord };
  readonly moments: {
    readonly record: GameRecord;
    readonly course: Course;
    readonly loss?: LosingMove;
  };
  readonly 'better-line': {
    readonly record: GameRecord;
    readonly move?: Move;
    readonly plan?: Plan;
  };
  /** How does the fair player do from a game's first position? */
  readonly 'fair-game': { readonly position: Position };
  readonly deal: DealOrder;
  /** The shortest win that can be found from a game's first position. */
  readonly par: { readonly position: Position };
}

export interface Answers {
  readonly outlook: Outlook;
  readonly verdict: GameVerdict;
  readonly hint: Hint;
  readonly 'fair-hint': FairHint;
  readonly review: Review;
  readonly course: Course;
  readonly moments: readonly Moment[];
  readonly 'better-line': BetterLine;
  readonly 'fair-game': Pick<Step, 'position' | 'score' | 'count'>;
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
