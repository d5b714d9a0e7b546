import { msg } from '@lit/localize';
import { isKept, keptGames } from '../../controller/state.ts';
import { emit } from '../../elements/events.ts';
import { ResultPanel } from './result-panel.ts';
import { isUnderWay } from '../../engine/game.ts';
import { describeWinNews } from '../../text/records.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = ({ controller: { state }, saver, game }) => {
  const element = new ResultPanel();
  element.game = game;
  element.hasOtherGame = !!game.daily && keptGames(state).some(isUnderWay);
  // The overlay does not wait for storage.
  void saver.newsOf(game).then(async (news) => {
    element.news = news;
    await element.updateComplete;
    if (news) emit(element, 'announce', { text: describeWinNews(news).join('. ') });
  });
  return {
    heading: () => msg('You won!'),
    element,
    centred: true,
    about: isKept(state, game) ? game : undefined,
  };
};
