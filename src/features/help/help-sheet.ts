import { msg } from '@lit/localize';
import { HelpPanel } from './help-panel.ts';
import type { OpenPanel } from '../../app/panel.ts';

export const open: OpenPanel = ({ controller, signal }) => {
  const element = new HelpPanel();
  controller.subscribe(({ after }) => (element.settings = after.settings), signal);
  return {
    heading: () => msg('Help'),
    element,
    isReadOnly: true,
  };
};
