import { deal } from '../../engine/deal.ts';
import { advanceAll, firstStep, type Step } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { unpackMoves } from '../packed-moves.ts';
import { PUZZLE_LIST } from './list.ts';
import type { Idea } from './puzzle.ts';

export interface NumberedPuzzle {
  readonly idea: Idea;
  /** The deal, and the step of it at which the puzzle begins. */
  readonly start: number;
  readonly step: Step;
}

/** Spelt out, so that no change of a default changes a puzzle. */
export const puzzleRules = (draw: Rules['draw']): Rules => ({
  draw,
  scoring: 'standard',
  passes: 'unlimited',
  foundations: 'any',
});

const ROWS = PUZZLE_LIST.map((row) => row.split(' '));

export function numberedPuzzle(number: number): NumberedPuzzle | undefined {
  if (!(number - 1 in ROWS)) return undefined;
  const [idea, draw, start, packed] = ROWS[number - 1];
  const position = deal(Number(start), puzzleRules(draw === '3' ? 3 : 1));
  const end = advanceAll(firstStep(position), unpackMoves(position, packed));
  return end.ok ? { idea: idea as Idea, start: Number(start), step: end.value } : undefined;
}
