import { msg } from '@lit/localize';
import { PastePanel } from '../../elements/panels/paste-panel.ts';
import { readOpening } from '../../engine/opening.ts';
import { rulesOf } from '../../settings/settings.ts';
import type { OpenPanel } from './panel.ts';

export const open: OpenPanel = ({ settings }) => {
  const element = new PastePanel();
  element.check = (text) => {
    const opening = readOpening(text, rulesOf(settings.value));
    return opening.ok ? undefined : opening.problem;
  };
  return { heading: () => msg('Open a deal'), element, centred: true };
};
