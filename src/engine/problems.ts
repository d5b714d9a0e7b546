import type { Card } from './cards.ts';
import type { RuleName } from './rules.ts';

/** Why a link, a deal number, a list of moves or a board was refused. */
export type Problem =
  | { readonly cause: 'no-deal' }
  | { readonly cause: 'bad-deal'; readonly text: string }
  | { readonly cause: 'bad-puzzle' | 'bad-step'; readonly text: string }
  | { readonly cause: 'cut-off' | 'damaged-link' | 'newer-link' }
  | { readonly cause: 'bad-rule'; readonly rule: RuleName; readonly text: string }
  | { readonly cause: 'bad-time'; readonly text: string }
  | { readonly cause: 'repeated-key'; readonly key: string }
  | { readonly cause: 'too-many-moves'; readonly limit: number }
  | { readonly cause: 'bad-move' | 'illegal-move'; readonly number: number; readonly text: string }
  | { readonly cause: 'board-too-large'; readonly limit: number }
  | { readonly cause: 'no-talon' | 'unseen-cards' | 'bad-greenfelt' | 'solvitaire-hides' }
  /** `ourDeal` is the number that was given, if we have a deal of that number too. */
  | { readonly cause: 'other-numbering'; readonly text: string; readonly ourDeal?: number }
  | { readonly cause: 'unseen-count'; readonly found: number; readonly wanted: number }
  | { readonly cause: 'unseen-face-up' | 'unclear-wrap'; readonly line: number }
  | { readonly cause: 'bad-json' | 'second-deal' | 'joined-lines'; readonly line: number }
  | {
      readonly cause: 'deck-length';
      readonly line: number;
      readonly found: number;
      readonly wanted: number;
    }
  | { readonly cause: 'column-count'; readonly found: number }
  | { readonly cause: 'bad-card' | 'repeated-line'; readonly line: number; readonly text: string }
  | { readonly cause: 'duplicate-card'; readonly line: number; readonly card: Card }
  | { readonly cause: 'missing-cards'; readonly cards: readonly Card[] }
  | { readonly cause: 'bad-run'; readonly line: number; readonly card: Card; readonly parent: Card }
  | { readonly cause: 'bad-face-down'; readonly line: number; readonly card: Card }
  | { readonly cause: 'too-many-face-down'; readonly line: number; readonly limit: number }
  | { readonly cause: 'too-much-stock'; readonly line: number; readonly limit: number };

/** A value, or the reason there is none. */
export type Outcome<Value, Failure = Problem> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: Failure };

export const succeed = <Value>(value: Value): Outcome<Value, never> => ({ ok: true, value });

export const fail = <const Failure = Problem>(problem: Failure): Outcome<never, Failure> => ({
  ok: false,
  problem,
});
