// Tells of the achievements that the coach, the puzzles and the challenges earn. They are known only
// after the result card has opened, so they wait until the table is clear.
import { msg, str } from '@lit/localize';
import { PANELS } from '../../elements/buttons.ts';
import { hasWon } from '../../engine/game.ts';
import { earnedBy } from '../../records/achievements.ts';
import { earnedDates, readCounts } from '../../storage/achievements.ts';
import { achievementText } from '../../text/achievements.ts';
import { all } from '../happenings.ts';
import type { Feature } from '../services.ts';
import { isPlayable } from '../state.ts';
import { noticeOnShow } from '../view.ts';

/** Time for the new deal to land, since counting reads a fact for every game. */
const DELAY_MS = 1000;

export const achievements: Feature = ({ controller }) => {
  async function tellOfNext(): Promise<void> {
    const [counts, told] = await Promise.all([readCounts(), earnedDates.all()]);
    const id = earnedBy(counts).find((each) => !told.has(each));
    const { state } = controller;
    // Another notice is not pushed aside. There will be another chance.
    if (!id || !isPlayable(state) || noticeOnShow(state)) return;
    void earnedDates.add(id, state.today);
    const text = (): string => {
      const [names] = achievementText(id);
      return msg(str`New achievement: ${names}`);
    };
    controller.send({ type: 'notify', notice: { text, buttons: [PANELS.statistics] } });
  }

  return (change) => {
    const { before, after } = change;
    const followsWin = all(change, 'moved').some(({ from }) => hasWon(from) || !!from.puzzle);
    const followsReplay = before.mode.kind === 'replaying' && after.mode.kind === 'playing';
    if (followsWin || followsReplay) setTimeout(() => void tellOfNext(), DELAY_MS);
  };
};
