import type { PanelRequest } from '../elements/events.ts';
import type { Notice } from '../elements/view.ts';
import type { LocalDate } from '../engine/dates.ts';
import { isTimed } from '../engine/game.ts';
import { toSettings, type Settings } from '../settings/settings.ts';
import { actionCommands } from './commands/actions.ts';
import { gameCommands, withGame } from './commands/games.ts';
import { moveCommands } from './commands/moves.ts';
import type { FEATURE_COMMANDS } from './commands/of-features.ts';
import { closeSheet } from './commands/sheet-changes.ts';
import type { Change, Happening, Tell } from './happenings.ts';
import { gameOnTable, isKept, isPlayable, type State } from './state.ts';

/** When a command is sent. `ms` is read from a timer that the device's clock does not touch. */
export interface Now {
  readonly ms: number;
  readonly today: LocalDate;
}

const COMMANDS = {
  ...moveCommands,
  ...actionCommands,
  ...gameCommands,

  /** The panel is loaded first, and play goes on until it is shown. */
  'open-panel'(state: State, { request }: { request: PanelRequest }, tell: Tell): State {
    tell({ type: 'panel-wanted', request });
    return state;
  },

  'change-settings'(state: State, { change }: { change: Partial<Settings> }, tell: Tell): State {
    tell({ type: 'settings-changed', change });
    return { ...state, settings: toSettings({ ...state.settings, ...change }) };
  },

  /** Says something until the next move, whatever the position. It ends a replay. */
  notify: (state: State, { notice }: { notice: Notice }): State => ({
    ...state,
    mode: state.mode.kind === 'replaying' ? { kind: 'playing' } : state.mode,
    cues: { ...state.cues, notice, highlights: undefined },
  }),

  /** Says something until it is dismissed, or taken back by sending no notice. */
  warn: (state: State, { notice }: { notice?: Notice }): State => ({ ...state, warning: notice }),

  'show-records': (state: State, { records }: { records: State['records'] }): State => ({
    ...state,
    records: { ...state.records, ...records },
  }),

  /** A player who comes back is shown the last move. */
  visibility(state: State, { isHidden }: { isHidden: boolean }): State {
    const lastMove = gameOnTable(state).step.last?.effect;
    return { ...state, isHidden, cues: isHidden ? state.cues : { ...state.cues, lastMove } };
  },

  /** Time has passed, which every command takes in. */
  tick: (state: State): State => state,
};

export type FeatureCommands = typeof FEATURE_COMMANDS;
type Handlers = typeof COMMANDS & FeatureCommands;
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
  if (state.countedTo === undefined) return { ...state, today };
  const game = gameOnTable(state);
  return {
    ...withGame(state, { ...game, elapsedMs: game.elapsedMs + ms - state.countedTo }),
    today,
  };
}

/** What holds after every command, whichever it was. */
function settle(state: State, { ms }: Now, tell: Tell): State {
  const about = state.sheet?.about;
  let next = about && !isKept(state, about) ? closeSheet(state, tell) : state;
  const { mode, sheet, isHidden } = next;
  if (mode.kind === 'replaying' && mode.playing && (sheet || isHidden))
    next = { ...next, mode: { ...mode, playing: false } };
  return { ...next, countedTo: isPlayable(next) && isTimed(gameOnTable(next)) ? ms : undefined };
}

/** The one place where the state changes. It is pure. */
export function update(before: State, command: Command, now: Now, more?: FeatureCommands): Change {
  const happenings: Happening[] = [];
  const tell: Tell = (happening) => void happenings.push(happening);
  const handlers = (command.type in COMMANDS ? COMMANDS : more) as Handlers;
  const handle = handlers[command.type] as (state: State, details: Command, tell: Tell) => State;
  const timed = withTime(before, now, tell);
  const after = settle(handle(timed, command, tell), now, tell);

  // The clock is saved each second, and when it stops on a game that is otherwise as it was.
  const game = gameOnTable(timed);
  const hasStopped = after.countedTo === undefined || after.slot !== before.slot;
  const isDue = before.countedTo !== undefined && (hasStopped || command.type === 'tick');
  if (isDue && after.games[before.slot] === game)
    tell({ type: 'changed', game, isProgress: false });
  return { before, after, happenings };
}
