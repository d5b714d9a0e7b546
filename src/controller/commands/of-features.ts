import { adviceCommands } from './advice.ts';
import { replayCommands } from './replay.ts';
import { sheetCommands } from './sheets.ts';
import { startingCommands } from './starting.ts';

/** The commands that only features send. They load with the features, and run through `update` too. */
export const FEATURE_COMMANDS = {
  ...startingCommands,
  ...adviceCommands,
  ...replayCommands,
  ...sheetCommands,
};
