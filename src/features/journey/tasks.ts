// What the game on the table asks of the player.
import type { Game } from '../../engine/game.ts';
import { puzzleOf, stepOf } from '../../engine/kinds.ts';
import { kindOf, type StepKind } from '../../solver/journey/chapters.ts';
import type { Point, Task } from '../../solver/journey/rows.ts';

export const loadSteps = (): Promise<typeof import('../../solver/journey/steps.ts')> =>
  import('../../solver/journey/steps.ts');

/** A numbered puzzle, and a lesson that an older release stored, are played as steps are. */
export function kindOfGame(game: Game): StepKind | undefined {
  const step = stepOf(game);
  if (step) return kindOf(step);
  if (game.kind.name === 'lesson') return 'lesson';
  return game.kind.name === 'puzzle' ? 'puzzle' : undefined;
}

export const isLesson = (game: Game): boolean => kindOfGame(game) === 'lesson';

export async function taskOf(game: Game): Promise<Task | undefined> {
  const step = stepOf(game);
  return step ? (await loadSteps()).journeyStep(step) : undefined;
}

export async function pointOf(game: Game): Promise<Point | undefined> {
  const puzzle = puzzleOf(game);
  return puzzle ? (await loadSteps()).pointOfPuzzle(puzzle) : taskOf(game);
}
