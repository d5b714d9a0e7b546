import { isOver, recordOf, secondsOf, type Game } from '../engine/game.ts';
import { MAX_LINK_MOVES, type Link } from '../engine/link.ts';
import { linkOf, type Result } from './result.ts';

/** Something that a link can pass on. */
export interface Share {
  readonly kind: 'deal' | 'position' | 'challenge';
  readonly link: Link;
}

export const dealOnly = ({ record }: Link): Link => ({ record: { ...record, moves: [] } });

const fitsLink = ({ record }: Link): boolean => record.moves.length <= MAX_LINK_MOVES;

/** The links that a game offers, the likeliest first. A game from board text has none. */
export function sharesOfGame(game: Game): Share[] {
  const { start, rules, moves } = recordOf(game);
  if (typeof start !== 'number') return [];
  // The clock of a practice game did not see all of its moves.
  const seconds = isOver(game) && !game.practice ? secondsOf(game) : undefined;
  const link = { record: { start, rules, moves }, seconds };
  const deal: Share = { kind: 'deal', link: dealOnly(link) };
  if (moves.length === 0 || !fitsLink(link)) return [deal];
  return isOver(game) ? [{ kind: 'challenge', link }, deal] : [deal, { kind: 'position', link }];
}

/** A win as a challenge, and any other result as its deal. */
export function shareOfResult(result: Result): Share {
  const link = linkOf(result);
  return result.kind === 'win' && fitsLink(link)
    ? { kind: 'challenge', link }
    : { kind: 'deal', link: dealOnly(link) };
}
