import * as v from 'valibot';
import { succeed, type Outcome } from '../engine/problems.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { readVersioned, type Unreadable } from './format.ts';

export const SETTINGS_VERSION = 2;

export const makeSavedSettings = (settings: Settings): Settings & { version: number } => ({
  ...settings,
  version: SETTINGS_VERSION,
});

export function parseSavedSettings(value: unknown): Outcome<Settings, Unreadable> {
  const saved = readVersioned(value, SETTINGS_VERSION, v.looseObject({}));
  return saved.ok ? succeed(toSettings(saved.value)) : saved;
}
