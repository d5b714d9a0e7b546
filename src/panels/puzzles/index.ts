import { readSolvedPuzzles } from '../../controller/features/puzzles.ts';
import { PANELS } from '../../elements/buttons.ts';
import { isUnderWay } from '../../engine/game.ts';
import { onChange } from '../../storage/changes.ts';
import { briefly, type OpenPanel } from '../panel.ts';
import { PuzzlesPanel } from './puzzles-panel.ts';

export const open: OpenPanel = async ({ signal }) => {
  const element = new PuzzlesPanel();
  const read = async (): Promise<void> => void (element.solved = await readSolvedPuzzles());
  onChange('records', () => void read(), signal);
  await briefly(read());
  return {
    heading: PANELS.puzzles.label,
    element,
    update({ games: { puzzle: game } }) {
      element.underWay = game?.puzzle && isUnderWay(game) ? game.puzzle : undefined;
    },
  };
};
