import { msg } from '@lit/localize';
import type { OpenPanel } from '../../app/panel.ts';
import { PlayPanel } from './games-panel.ts';

export const open: OpenPanel = ({ controller, signal }) => {
  const element = new PlayPanel();
  controller.subscribe(({ after }) => (element.settings = after.settings), signal);
  return { heading: () => msg('Games'), element };
};
