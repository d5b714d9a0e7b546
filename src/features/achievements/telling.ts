import { msg, str } from '@lit/localize';
import type { GameController } from '../../app/game-controller.ts';
import { isPlayable } from '../../app/state.ts';
import { noticeOnShow } from '../../app/view.ts';
import { earnedBy } from '../../records/achievements.ts';
import { STATISTICS } from '../statistics/index.ts';
import { earnedDates, readCounts } from './counts.ts';
import { achievementText } from './words.ts';

export async function tellOfNext(controller: GameController): Promise<void> {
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
  controller.send({ type: 'notify', notice: { text, buttons: [STATISTICS] } });
}
