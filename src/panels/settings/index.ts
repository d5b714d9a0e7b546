import { msg } from '@lit/localize';
import { emit } from '../../elements/events.ts';
import { hasHaptics } from '../../platform/haptics.ts';
import { promptToInstall } from '../../platform/install.ts';
import { isInstalled } from '../../platform/persistence.ts';
import { prefersStill } from '../../platform/preferences.ts';
import type { OpenPanel } from '../panel.ts';
import { SettingsPanel } from './settings-panel.ts';

export const open: OpenPanel = () => {
  const element = new SettingsPanel();
  element.hasHaptics = hasHaptics();
  element.systemReducesMotion = prefersStill.matches;
  element.isInstalled = isInstalled();
  // The browser's own prompt, where it has one, takes the place of the steps.
  element.addEventListener('open-panel', (event) => {
    if (event.detail.panel !== 'install' || !promptToInstall()) return;
    event.stopPropagation();
    emit(element, 'close-panel', null);
  });
  return {
    heading: () => msg('Settings'),
    element,
    update: ({ settings }) => (element.settings = settings),
  };
};
