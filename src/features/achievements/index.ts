// Tells of the achievements that the coach, the puzzles and the challenges earn. They are known only
// after the result card has opened, so they wait until the table is clear.
import type { Feature } from '../../app/feature.ts';
import { all } from '../../app/happenings.ts';
import { hasWon } from '../../engine/game.ts';
import { puzzleOf } from '../../engine/kinds.ts';

/** Time for the new deal to land, since counting reads a fact for every game. */
const DELAY_MS = 1000;

export const achievements: Feature = {
  start({ controller }) {
    const tell = async (): Promise<void> => (await import('./telling.ts')).tellOfNext(controller);
    controller.subscribe((change) => {
      const { before, after } = change;
      const followsWin = all(change, 'moved').some(({ from }) => hasWon(from) || !!puzzleOf(from));
      const followsReplay = before.mode.kind === 'replaying' && after.mode.kind === 'playing';
      if (followsWin || followsReplay) setTimeout(() => void tell(), DELAY_MS);
    });
  },
};
