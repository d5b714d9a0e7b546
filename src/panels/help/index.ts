import { msg } from '@lit/localize';
import { HelpPanel } from './help-panel.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = () => {
  const element = new HelpPanel();
  return {
    heading: () => msg('Help'),
    element,
    update: ({ settings }) => (element.settings = settings),
  };
};
