// All that the first move can do without. It loads once the table is drawn.
import { SolverClient } from '../../solver/worker/client.ts';
import { FEATURE_COMMANDS } from '../commands/of-features.ts';
import { celebration } from '../effects/celebration.ts';
import { sheets } from '../effects/sheets.ts';
import { sound } from '../effects/sound.ts';
import { speech } from '../effects/speech.ts';
import { updates } from '../effects/updates.ts';
import type { Effect } from '../happenings.ts';
import type { Feature, Services } from '../services.ts';
import { achievements } from './achievements.ts';
import { advice } from './advice.ts';
import { backup } from './backup.ts';
import { challenges } from './challenges.ts';
import { coach } from './coach.ts';
import { daily } from './daily.ts';
import { guide } from './guide.ts';
import { hints } from './hints.ts';
import { linkForApp } from './link-for-app.ts';
import { newGames } from './new-games.ts';
import { opening } from './opening.ts';
import { outlook } from './outlook.ts';
import { puzzles } from './puzzles.ts';
import { replay } from './replay.ts';
import { review } from './review.ts';
import { storage } from './storage.ts';
import { tips } from './tips.ts';

const FEATURES: readonly Feature[] = [
  sheets,
  speech,
  sound,
  celebration,
  updates,
  linkForApp,
  storage,
  newGames,
  daily,
  // Those above that read the page's link must come before this, which clears it.
  opening,
  outlook,
  hints,
  advice,
  replay,
  review,
  coach,
  puzzles,
  challenges,
  achievements,
  guide,
  tips,
  backup,
];

/** Starts every feature, and gives their effects. One that cannot start costs only itself. */
export function startFeatures(parts: Omit<Services, 'solver'>): Effect[] {
  parts.controller.featureCommands = FEATURE_COMMANDS;
  const services = { ...parts, solver: new SolverClient() };
  return FEATURES.flatMap((feature) => {
    try {
      return feature(services);
    } catch (error) {
      reportError(error);
      return [];
    }
  });
}
