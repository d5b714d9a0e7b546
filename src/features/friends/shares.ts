// What a game has to pass on: its links, and the figures of a win.
import { hasWon, recordOf, secondsOf, type Game } from '../../engine/game.ts';
import { dailyOf, isPractice } from '../../engine/kinds.ts';
import { dealOnly, MAX_LINK_MOVES, type Link } from '../../engine/link.ts';
import { isFoundation } from '../../engine/position.ts';
import { stepsTo, type Step } from '../../engine/record.ts';
import type { Outcome } from './tries.ts';

/** Something that a link can pass on. */
export type Share = { readonly link: Link } & (
  | { readonly kind: 'deal' | 'position' }
  | { readonly kind: 'challenge' }
  | { readonly kind: 'answer'; readonly outcome: Outcome; readonly friend?: string }
);

/** What a stretch of a game was mostly spent on. */
export type Stretch = 'stock' | 'columns' | 'foundations';

/** A win as it is posted. It names no card. */
export interface Post {
  readonly link: Link;
  /** With the time bonus, if the link has a time. */
  readonly score: number;
  readonly stretches: readonly Stretch[];
  readonly par?: number;
  /** The Daily streak that the win is part of. */
  readonly streak?: number;
}

const STRETCHES = 10;
/** About half of all moves turn the stock, so it takes more than that to stand out. */
const MOSTLY_STOCK = 0.7;

/** A game with all its moves, time and help. One from board text has no link. */
export function linkOfGame(game: Game): Link | undefined {
  const { start, rules, moves } = recordOf(game);
  if (typeof start !== 'number') return undefined;
  const unaided = game.aids.length === 0;
  return {
    record: { start, rules, moves },
    daily: dailyOf(game),
    seconds: secondsOf(game),
    unaided,
  };
}

export const fitsLink = ({ record }: Link): boolean => record.moves.length <= MAX_LINK_MOVES;

/** The links that a game offers, the likeliest first. */
export function sharesOfGame(game: Game): Share[] {
  const link = linkOfGame(game);
  if (!link) return [];
  const { record, daily } = link;
  const deal: Share = { kind: 'deal', link: dealOnly(link) };
  if (record.moves.length === 0 || !fitsLink(link)) return [deal];
  if (!hasWon(game)) return [deal, { kind: 'position', link: { record } }];
  // The clock did not see every move of a practice game, or of one rebuilt from its moves alone.
  const isTimed = !isPractice(game) && game.startedOn !== undefined;
  return [{ kind: 'challenge', link: isTimed ? link : { record, daily } }, deal];
}

function stretchOf({ last }: Step): Stretch {
  if (last?.effect.kind !== 'card') return 'stock';
  return isFoundation(last.effect.to) ? 'foundations' : 'columns';
}

/** Splits a game's moves into ten parts, and says what each was mostly spent on. */
export function stretchesOf(end: Step): Stretch[] {
  const kinds = stepsTo(end).slice(1).map(stretchOf);
  const edge = (index: number): number => Math.round((index * kinds.length) / STRETCHES);
  return Array.from({ length: STRETCHES }, (_, index) => {
    const part = kinds.slice(edge(index), edge(index + 1));
    const count = (kind: Stretch): number => part.filter((each) => each === kind).length;
    if (count('stock') >= MOSTLY_STOCK * part.length) return 'stock';
    return count('foundations') > count('columns') ? 'foundations' : 'columns';
  });
}
