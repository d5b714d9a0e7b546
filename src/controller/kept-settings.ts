import { listen } from '../elements/events.ts';
import { DEFAULT_SETTINGS, toSettings, type Settings } from '../settings/settings.ts';
import type { Saver } from './saver.ts';
import { Watched } from './watched.ts';

/** The settings, following the player's changes and those made in other tabs. */
export function keptSettings(root: HTMLElement, saver: Saver): Watched<Settings> {
  const settings = new Watched(DEFAULT_SETTINGS);
  saver.arrivals.watch((saves) => {
    const isNews = JSON.stringify(saves.settings) !== JSON.stringify(settings.value);
    if (saves.settings && isNews) settings.set(saves.settings);
  });
  listen(root, 'settings-change', (change) => {
    settings.set(toSettings({ ...settings.value, ...change }));
    saver.saveSettings(change);
  });
  return settings;
}
