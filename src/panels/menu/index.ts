import { msg } from '@lit/localize';
import { emit } from '../../elements/events.ts';
import { MenuPanel } from './menu-panel.ts';
import { otherGame } from '../../controller/state.ts';
import { hasEnded } from '../../engine/game.ts';
import { promptToInstall } from '../../platform/install.ts';
import { isInstalled } from '../../platform/persistence.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = ({ controller: { state }, game }) => {
  const element = new MenuPanel();
  element.isOver = hasEnded(game);
  element.isWatching = state.mode.kind !== 'playing';
  element.hasOtherGame = otherGame(state) !== undefined;
  element.isInstalled = isInstalled();
  // The browser's own prompt, where it has one, takes the place of the steps.
  element.addEventListener('open-panel', (event) => {
    if (event.detail.panel !== 'install' || !promptToInstall()) return;
    event.stopPropagation();
    emit(element, 'close-panel', null);
  });
  return { heading: () => msg('Menu'), element };
};
