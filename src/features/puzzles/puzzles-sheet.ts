import { PUZZLES } from './index.ts';
import { puzzleOf } from '../../engine/kinds.ts';
import { readSolvedPuzzles } from './opening.ts';
import { isUnderWay } from '../../engine/game.ts';
import { briefly, type OpenPanel } from '../../app/panel.ts';
import { PuzzlesPanel } from './puzzles-panel.ts';

export const open: OpenPanel = async ({ controller, signal }) => {
  const element = new PuzzlesPanel();
  const read = async (): Promise<void> => void (element.solved = await readSolvedPuzzles());
  controller.on(['records-changed'], read, signal);
  controller.subscribe(({ after }) => {
    const game = after.games.puzzle;
    element.underWay = (game && isUnderWay(game) && puzzleOf(game)) || undefined;
  }, signal);
  await briefly(read());
  return { heading: PUZZLES.label, element, isReadOnly: true };
};
