import { makeBoard } from '../../engine/board-writer.ts';
import type { Game } from '../../engine/game.ts';
import { hasPassLeft } from '../../engine/position.ts';
import { movesTo, type GameRecord } from '../../engine/record.ts';

/** What the numbered puzzles teach. Each idea is a group. */
export const IDEAS = ['hold', 'king', 'part-run', 'take-down', 'stock-order'] as const;
export type Idea = (typeof IDEAS)[number];

export const PUZZLE_COUNT = 300;

/**
 * The game that plays a position as a puzzle. It starts from board text, so that Undo and Restart
 * stop there. A board cannot say that two of three passes are left, so then the moves stay.
 */
export function puzzleFrom({ start, step }: Pick<Game, 'start' | 'step'>): GameRecord {
  const { position } = step;
  const { rules, recycles } = position;
  const board = { start: makeBoard(position), rules, moves: [] };
  if (rules.passes === 'unlimited' || recycles === 0) return board;
  if (!hasPassLeft(position)) return { ...board, rules: { ...rules, passes: 1 } };
  return { start, rules, moves: movesTo(step) };
}
