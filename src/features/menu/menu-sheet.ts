import { msg } from '@lit/localize';
import { actionsIn, isEnabled } from '../../app/actions.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { MenuPanel } from './menu-panel.ts';

export const open: OpenPanel = ({ controller, signal }) => {
  const actions = actionsIn(controller.host.actions, 'game-menu', 'wide-bar', 'menu');
  const element = new MenuPanel();
  controller.subscribe(
    ({ after }) => (element.actions = actions.filter((each) => isEnabled(each, after))),
    signal,
  );
  return { heading: () => msg('Menu'), element, isReadOnly: true };
};
