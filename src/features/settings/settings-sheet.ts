import { msg } from '@lit/localize';
import { hasHaptics } from '../sound/index.ts';
import { isInstalled } from '../../platform/persistence.ts';
import { prefersStill } from '../../platform/preferences.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { SettingsPanel } from './settings-panel.ts';

export const open: OpenPanel = ({ controller, signal }) => {
  const element = new SettingsPanel();
  element.hasHaptics = hasHaptics();
  element.systemReducesMotion = prefersStill.matches;
  element.isInstalled = isInstalled();
  controller.subscribe(({ after }) => (element.settings = after.settings), signal);
  return {
    heading: () => msg('Settings'),
    element,
    isReadOnly: true,
  };
};
