// A game remembers the moves that Hint gave, so that they are neither blamed nor praised.
import type { Game } from './game.ts';
import { joinMoves, splitMoves, type Move } from './moves.ts';
import { movesTo } from './record.ts';

/** Which of two like places a card goes to makes no difference. */
const tagOf = (count: number, move: Move): string => `${count}:${move.replace(/\d$/, '')}`;

/** Notes a hint for the game's next move. */
export function withHint(game: Game, move: Move): Game {
  const [tags, tag] = [splitMoves(game.hinted ?? ''), tagOf(game.step.count, move)];
  return tags.includes(tag) ? game : { ...game, hinted: joinMoves([...tags, tag]) };
}

/** The indexes of the game's moves that Hint gave. */
export function hintedMoves({ hinted = '', step }: Pick<Game, 'hinted' | 'step'>): number[] {
  const tags = new Set(splitMoves(hinted));
  return movesTo(step).flatMap((move, count) => (tags.has(tagOf(count, move)) ? count : []));
}
