import { makeBoard } from '../engine/board-writer.ts';
import { play, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';

/** A winning line with its loops cut out. */
export function shorten(position: Position, line: readonly Move[]): Move[] {
  const boards = [makeBoard(position)];
  const moves: Move[] = [];
  let current = position;
  for (const move of line) {
    current = play(current, move)?.position ?? current;
    const board = makeBoard(current);
    const earlier = boards.indexOf(board);
    if (earlier < 0) {
      boards.push(board);
      moves.push(move);
    } else {
      boards.length = earlier + 1;
      moves.length = earlier;
    }
  }
  return moves;
}
