import { PANELS } from '../../elements/buttons.ts';
import type { OpenPanel } from '../panel.ts';
import { PlayPanel } from './play-panel.ts';

export const open: OpenPanel = () => {
  const element = new PlayPanel();
  return {
    heading: PANELS.play.label,
    element,
    update: ({ settings }) => (element.settings = settings),
  };
};
