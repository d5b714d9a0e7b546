import { msg } from '@lit/localize';
import { SettingsPanel } from '../../elements/panels/settings-panel.ts';
import { hasHaptics } from '../../platform/haptics.ts';
import { prefersStill } from '../../platform/preferences.ts';
import type { OpenPanel } from './panel.ts';

export const open: OpenPanel = ({ settings, signal }) => {
  const element = new SettingsPanel();
  element.hasHaptics = hasHaptics();
  element.systemReducesMotion = prefersStill.matches;
  settings.watch((now) => (element.settings = now), signal);
  return { heading: () => msg('Settings'), element };
};
