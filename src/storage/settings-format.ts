import * as v from 'valibot';
import { succeed, type Outcome } from '../engine/problems.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { readVersioned, type Unreadable } from './format.ts';

const VERSION = 1;

/** Settings as storage and backups hold them. */
export type SavedSettings = Settings & { version: number };

export const makeSavedSettings = (settings: Settings): SavedSettings => ({
  version: VERSION,
  ...settings,
});

export function parseSavedSettings(value: unknown): Outcome<Settings, Unreadable> {
  const saved = readVersioned(value, VERSION, v.unknown());
  return saved.ok ? succeed(toSettings(saved.value as Record<string, unknown>)) : saved;
}
