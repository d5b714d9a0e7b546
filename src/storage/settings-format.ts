import * as v from 'valibot';
import { succeed, type Outcome } from '../engine/problems.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { readVersioned, type Unreadable } from './format.ts';

const VERSION = 1;

/** Settings as storage and backups hold them. */
export const makeSavedSettings = (settings: Settings): Settings & { version: number } => ({
  ...settings,
  version: VERSION,
});

export function parseSavedSettings(value: unknown): Outcome<Settings, Unreadable> {
  const saved = readVersioned(value, VERSION, v.looseObject({}));
  return saved.ok ? succeed(toSettings(saved.value)) : saved;
}
