import { msg } from '@lit/localize';
import { emit } from '../../elements/events.ts';
import { MenuPanel } from '../../elements/panels/menu-panel.ts';
import { isOver } from '../../engine/game.ts';
import { promptToInstall } from '../../platform/install.ts';
import { isInstalled } from '../../platform/persistence.ts';
import type { OpenPanel } from './panel.ts';

export const open: OpenPanel = ({ games: { current, kept }, isWatching }) => {
  const element = new MenuPanel();
  element.isOver = isOver(current);
  element.isWatching = isWatching;
  element.hasOtherGame = kept.some((game) => game.id !== current.id && !isOver(game));
  element.isInstalled = isInstalled();
  // The browser's own prompt, where it has one, takes the place of the steps.
  element.addEventListener('open-panel', (event) => {
    if (event.detail.panel !== 'install' || !promptToInstall()) return;
    event.stopPropagation();
    emit(element, 'close-panel', null);
  });
  return { heading: () => msg('Menu'), element };
};
