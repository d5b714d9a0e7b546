import type { OpenPanel } from '../../app/panel.ts';
import { KEYBOARD } from './index.ts';
import { KeysPanel } from './keys-panel.ts';

export const open: OpenPanel = ({ controller }) => {
  const element = new KeysPanel();
  element.actions = controller.host.actions.filter((action) => action.keys && action !== KEYBOARD);
  return { heading: KEYBOARD.label, element, isReadOnly: true };
};
