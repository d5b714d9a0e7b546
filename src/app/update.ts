import type { LocalDate } from '../engine/dates.ts';
import { isTimed } from '../engine/game.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { adviceCommands } from './commands/advice.ts';
import { gameCommands, withGame } from './commands/games.ts';
import { moveCommands } from './commands/moves.ts';
import { noticeCommands } from './commands/notices.ts';
import { replayCommands } from './commands/replay.ts';
import { closeSheet, sheetCommands } from './commands/sheets.ts';
import { startingCommands } from './commands/starting.ts';
import type { Change, Happening, Tell } from './happenings.ts';
import { gameOnTable, isKept, isPlayable, type State } from './state.ts';

/** The clock stops this long after the last input, until the next. */
const IDLE_MS = 120_000;

/** When a command is sent. `ms` is read from a timer that the device's clock does not touch. */
export interface Now {
  readonly ms: number;
  /** When the player last touched the page, on the same timer. */
  readonly inputMs: number;
  readonly today: LocalDate;
}

const COMMANDS = {
  ...moveCommands,
  ...gameCommands,
  ...startingCommands,
  ...adviceCommands,
  ...noticeCommands,
  ...replayCommands,
  ...sheetCommands,

  report(state: State, { happening }: { happening: Happening }, tell: Tell): State {
    tell(happening);
    return state;
  },

  'change-settings'(state: State, { change }: { change: Partial<Settings> }, tell: Tell): State {
    tell({ type: 'settings-changed', change });
    return { ...state, settings: toSettings({ ...state.settings, ...change }) };
  },

  'show-bank': (state: State, { bank }: { bank?: number }): State => ({ ...state, bank }),

  /** A player who comes back is shown the last move. */
  visibility(state: State, { isHidden }: { isHidden: boolean }): State {
    const lastMove = gameOnTable(state).step.last?.effect;
    return { ...state, isHidden, cues: isHidden ? state.cues : { ...state.cues, lastMove } };
  },

  /** Time has passed, which every command takes in. */
  tick: (state: State): State => state,
};

type Handlers = typeof COMMANDS;
type DetailsOf<Handler> = Handler extends (
  state: State,
  details: infer Details,
  tell: Tell,
) => State
  ? Details
  : never;

/** A handler's name, with the details that it takes. */
export type Command = {
  [Type in keyof Handlers]: { readonly type: Type } & DetailsOf<Handlers[Type]>;
}[keyof Handlers];

/** Brings the date and the running clock up to now. */
function withTime(state: State, { ms, today }: Now, tell: Tell): State {
  if (today !== state.today) tell({ type: 'new-day' });
  const { clock } = state;
  if (!clock) return { ...state, today };
  const game = gameOnTable(state);
  const elapsedMs = game.elapsedMs + Math.min(ms, clock.stopsAt) - clock.countedTo;
  return { ...withGame(state, { ...game, elapsedMs }), today };
}

/** What holds after every command, whichever it was. */
function settle(state: State, { ms, inputMs }: Now, tell: Tell): State {
  const about = state.sheet?.about;
  let next = about && !isKept(state, about) ? closeSheet(state, tell) : state;
  const { mode, sheet, isHidden } = next;
  if (mode.kind === 'replaying' && mode.playing && (sheet || isHidden))
    next = { ...next, mode: { ...mode, playing: false } };
  const stopsAt = inputMs + IDLE_MS;
  const isRunning = isPlayable(next) && isTimed(gameOnTable(next)) && ms < stopsAt;
  return { ...next, clock: isRunning ? { countedTo: ms, stopsAt } : undefined };
}

/** The one place where the state changes. It is pure. */
export function update(before: State, command: Command, now: Now): Change {
  const happenings: Happening[] = [];
  const tell: Tell = (happening) => void happenings.push(happening);
  const handle = COMMANDS[command.type] as (state: State, details: Command, tell: Tell) => State;
  const timed = withTime(before, now, tell);
  const after = settle(handle(timed, command, tell), now, tell);

  // The clock is saved each second, and when it stops on a game that is otherwise as it was.
  const game = gameOnTable(timed);
  const hasStopped = !after.clock || after.slot !== before.slot;
  const isDue = before.clock && (hasStopped || command.type === 'tick');
  if (isDue && after.games[before.slot] === game)
    tell({ type: 'changed', game, isProgress: false });
  return { before, after, happenings };
}
