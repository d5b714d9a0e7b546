import { msg } from '@lit/localize';
import { PastePanel } from './open-panel.ts';
import { parseOpening } from '../../engine/opening.ts';
import { rulesOf } from '../../settings/settings.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = ({ controller }) => {
  const element = new PastePanel();
  element.check = (text) => {
    const opening = parseOpening(text, rulesOf(controller.state.settings));
    return opening.ok ? undefined : opening.problem;
  };
  return { heading: () => msg('Open a deal'), element, centred: true };
};
