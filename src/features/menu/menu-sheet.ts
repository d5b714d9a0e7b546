import { msg } from '@lit/localize';
import { actionsIn, isEnabled } from '../../app/actions.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { MenuPanel } from './menu-panel.ts';

export const open: OpenPanel = ({ controller, signal }) => {
  const { actions } = controller.host;
  const element = new MenuPanel();
  element.tiles = actionsIn(actions, 'wide-bar', 'menu');
  controller.subscribe(({ after }) => {
    element.forGame = actionsIn(actions, 'game-menu').filter((each) => isEnabled(each, after));
    element.disabled = element.tiles.filter((each) => !isEnabled(each, after));
  }, signal);
  return { heading: () => msg('Menu'), element, isReadOnly: true };
};
