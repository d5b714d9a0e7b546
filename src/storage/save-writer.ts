import { type Game } from '../engine/game.ts';
import { joinMoves } from '../engine/moves.ts';
import type { Settings } from '../settings/settings.ts';
import type { Fields } from './database.ts';

// The games and settings as storage and backups hold them. save-reader.ts checks them.

export const GAME_VERSION = 2;
export const SETTINGS_VERSION = 2;

export function makeSavedGame({ step, done, undone, plan, ...fields }: Game): Fields {
  return {
    version: GAME_VERSION,
    ...fields,
    rules: step.position.rules,
    done: done?.text ?? '',
    undone: undone?.text ?? '',
    plan: plan && joinMoves(plan),
  };
}

export const makeSavedSettings = (settings: Settings): Settings & { version: number } => ({
  ...settings,
  version: SETTINGS_VERSION,
});
