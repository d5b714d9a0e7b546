import { msg } from '@lit/localize';
import { SettingsPanel } from './settings-panel.ts';
import { hasHaptics } from '../../platform/haptics.ts';
import { prefersStill } from '../../platform/preferences.ts';
import type { OpenPanel } from '../panel.ts';

export const open: OpenPanel = () => {
  const element = new SettingsPanel();
  element.hasHaptics = hasHaptics();
  element.systemReducesMotion = prefersStill.matches;
  return {
    heading: () => msg('Settings'),
    element,
    update: ({ settings }) => (element.settings = settings),
  };
};
