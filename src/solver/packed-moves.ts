/**
 * Moves in a form that ships small: each is one digit in base 36, its index among the legal moves,
 * counted from the last so that a turn of the stock is 0. That list is public and sorted as text, so
 * packed moves mean the same in every release.
 */
import { legalMoves, type Move } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { after } from './advice/short-lines.ts';

export function packMoves(start: Position, moves: readonly Move[]): string {
  let position = start;
  const digits = moves.map((move) => {
    const index = legalMoves(position).reverse().indexOf(move);
    if (index < 0 || index >= 36) throw new Error(`${move} cannot be packed.`);
    position = after(position, [move]);
    return index.toString(36);
  });
  return digits.join('');
}

export function unpackMoves(start: Position, packed: string): Move[] {
  let position = start;
  return [...packed].map((digit) => {
    const move = legalMoves(position).reverse()[parseInt(digit, 36)];
    position = after(position, [move]);
    return move;
  });
}
