import { deal } from '../../engine/deal.ts';
import type { Step } from '../../engine/record.ts';
import { positionKey } from '../advice/stretches.ts';
import { PUZZLE_LIST } from '../puzzles/list.ts';
import { numberedPuzzle } from '../puzzles/numbered.ts';

/** The count at which a game reaches a numbered puzzle, if it is that puzzle's deal and moves. */
export function puzzleStartIn(steps: readonly Step[]): number | undefined {
  const [{ position }] = steps;
  const first = positionKey(position);
  for (const [index, row] of PUZZLE_LIST.entries()) {
    const [, draw, number] = row.split(' ').map(Number);
    if (draw !== position.rules.draw || positionKey(deal(number, position.rules)) !== first)
      continue;
    const { step } = numberedPuzzle(index + 1) ?? {};
    const reached = step && steps.at(step.count);
    if (reached && positionKey(reached.position) === positionKey(step.position)) return step.count;
  }
  return undefined;
}
