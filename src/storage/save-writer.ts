import { AIDS, type Aid, type Game } from '../engine/game.ts';
import { joinMoves } from '../engine/moves.ts';
import type { Settings } from '../settings/settings.ts';
import type { Fields } from './database.ts';

// The games and settings as storage and backups hold them. save-reader.ts checks them.

export const GAME_VERSION = 1;
export const SETTINGS_VERSION = 1;

/** A tab of version 1.0.0 takes a game with any other aid in `aids` for damaged. */
const isFirstAid = (aid: Aid): boolean => AIDS.indexOf(aid) <= AIDS.indexOf('solution');

export function makeSavedGame({ step, done, undone, plan, aids, ...fields }: Game): Fields {
  const moreAids = aids.filter((aid) => !isFirstAid(aid));
  return {
    version: GAME_VERSION,
    ...fields,
    rules: step.position.rules,
    done: done?.text ?? '',
    undone: undone?.text ?? '',
    aids: aids.filter(isFirstAid),
    ...(moreAids.length > 0 && { moreAids }),
    plan: plan && joinMoves(plan),
  };
}

export const makeSavedSettings = (settings: Settings): Settings & { version: number } => ({
  ...settings,
  version: SETTINGS_VERSION,
});
