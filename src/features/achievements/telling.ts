// Tells of the achievements that the coach, the puzzles and the challenges earn. They are known only
// after the result card has opened, so they wait until the table is clear.
import type { Services } from '../../app/feature.ts';
import { all } from '../../app/happenings.ts';
import { hasWon } from '../../engine/game.ts';
import { puzzleOf } from '../../engine/kinds.ts';
import { msg, str } from '@lit/localize';
import type { GameController } from '../../app/game-controller.ts';
import { isPlayable } from '../../app/state.ts';
import { noticeOnShow } from '../../app/view.ts';
import { earnedBy } from '../../records/achievements.ts';
import { ACHIEVEMENTS } from '../statistics/index.ts';
import { earnedDates, readCounts } from './counts.ts';
import { achievementText } from './words.ts';

/** Time for the new deal to land. */
const DELAY_MS = 1000;

async function tellOfNext(controller: GameController): Promise<void> {
  const told = await earnedDates.all();
  const id = earnedBy(await readCounts(told)).find((each) => !told.has(each));
  const { state } = controller;
  // Another notice is not pushed aside. There will be another chance.
  if (!id || !isPlayable(state) || noticeOnShow(state)) return;
  void earnedDates.add(id, state.today);
  const text = (): string => {
    const [names] = achievementText(id);
    return msg(str`New achievement: ${names}`);
  };
  controller.send({ type: 'notify', notice: { text, buttons: [ACHIEVEMENTS] } });
}

export function start({ controller }: Services): void {
  controller.subscribe((change) => {
    const { before, after } = change;
    const followsWin = all(change, 'moved').some(({ from }) => hasWon(from) || !!puzzleOf(from));
    const followsReplay = before.mode.kind === 'replaying' && after.mode.kind === 'playing';
    if (followsWin || followsReplay) setTimeout(() => void tellOfNext(controller), DELAY_MS);
  });
}
