import { msg } from '@lit/localize';
import type { Action } from '../../app/actions.ts';
import type { OpenPanel } from '../../app/panel.ts';
import { isInstalled } from '../../platform/persistence.ts';
import { prefersStill } from '../../platform/preferences.ts';
import { GAMES } from '../games/index.ts';
import { INSTALL } from '../install/index.ts';
import { hasHaptics } from '../sound/index.ts';
import { SETTINGS } from './index.ts';
import { SettingsPanel } from './settings-panel.ts';

const RULES: Action = { ...GAMES, label: () => msg('Draw 3, Vegas and other rules') };

export const open: OpenPanel = ({ controller, signal }) => {
  const element = new SettingsPanel();
  element.hasHaptics = hasHaptics();
  element.systemReducesMotion = prefersStill.matches;
  element.links = isInstalled() ? [RULES] : [RULES, INSTALL];
  controller.subscribe(({ after }) => (element.settings = after.settings), signal);
  return { heading: SETTINGS.label, element, isReadOnly: true };
};
