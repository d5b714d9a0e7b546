import { msg } from '@lit/localize';
import { emit } from '../../elements/events.ts';
import { ResultPanel } from '../../elements/panels/result-panel.ts';
import { isUnderWay } from '../../engine/game.ts';
import { describeWinNews } from '../../text/records.ts';
import type { OpenPanel } from './panel.ts';

export const open: OpenPanel = ({ games }) => {
  const element = new ResultPanel();
  element.game = games.current;
  element.hasOtherGame = !!element.game.daily && games.kept.some(isUnderWay);
  // The overlay does not wait for storage.
  void games.newsOf(element.game).then(async (news) => {
    element.news = news;
    await element.updateComplete;
    if (news) emit(element, 'announce', { text: describeWinNews(news).join('. ') });
  });
  return { heading: () => msg('You won!'), element, centred: true };
};
