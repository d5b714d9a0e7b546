import { msg } from '@lit/localize';
import { HelpPanel } from '../../elements/panels/help/help-panel.ts';
import type { OpenPanel } from './panel.ts';

export const open: OpenPanel = ({ settings, signal }) => {
  const element = new HelpPanel();
  settings.watch((now) => (element.settings = now), signal);
  return { heading: () => msg('Help'), element };
};
