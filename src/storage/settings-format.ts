import { succeed, type Outcome } from '../engine/problems.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { inVersion, type Unreadable } from './versions.ts';

const VERSION = 1;

/** Settings as storage and backups hold them. */
type SavedSettings = Settings & { version: number };

export const makeSavedSettings = (settings: Settings): SavedSettings => ({
  version: VERSION,
  ...settings,
});

export function parseSavedSettings(value: unknown): Outcome<Settings, Unreadable> {
  const saved = inVersion(value, VERSION);
  return saved.ok ? succeed(toSettings(saved.value)) : saved;
}
