import type { PanelRequest } from './panel.ts';
import type { TableView } from '../table/table-view.ts';
import type { Notice } from './app-view.ts';
import type { LocalDate } from '../engine/dates.ts';
import { hasEnded, sameProgress, type Game } from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import type { Step } from '../engine/record.ts';
import { isSideGame, slotOf, SLOTS, type Slot } from '../engine/kinds.ts';
import type { Question } from './shell/question-panel.ts';
import type { Settings } from '../settings/settings.ts';
import type { Playhead } from './timeline.ts';

export type Games = Readonly<Partial<Record<Slot, Game>>>;

/** What the table is doing. Moves are taken only while it is `playing`. */
export type Mode =
  | { readonly kind: 'playing' }
  /** The game is already won, and the moves of Finish it are shown one by one. */
  | { readonly kind: 'finishing'; readonly steps: readonly Step[]; readonly index: number }
  | { readonly kind: 'celebrating' }
  | ({ readonly kind: 'replaying' } & Playhead);

export type Sheet = {
  /** The sheet is withdrawn when this game leaves its slot or moves on. */
  readonly about?: Game;
} & (
  | {
      readonly kind: 'panel';
      /** The panels that led to the one on show, and that one. */
      readonly trail: readonly PanelRequest[];
      readonly isReadOnly?: boolean;
    }
  | { readonly kind: 'question'; readonly question: Question<unknown> }
);

/** What the player has lifted, been told or been shown. It lasts until the position changes. */
export interface Cues extends Pick<TableView, 'lifted' | 'refusal' | 'highlights' | 'lastMove'> {
  readonly notice?: Notice;
  /** What is said of a game that has ended, whenever nothing else is. */
  readonly ending?: Notice;
  /** After "Back to my mistake", the count of moves that Redo returns to. */
  readonly rewoundFrom?: number;
  /** Finish it was pressed before the solver had its moves for this position. */
  readonly isFinishWanted?: boolean;
}

/** All that the app knows. Only `update` makes a new one. */
export interface State {
  readonly games: Games;
  /** The slot whose game is on the table. It always holds one. */
  readonly slot: Slot;
  readonly previousSlot?: Slot;
  readonly settings: Settings;
  readonly mode: Mode;
  readonly sheet?: Sheet;
  readonly cues: Cues;
  /** The moves of Finish it from `step`. The offer stands while the next position is worked out. */
  readonly finish?: { readonly step: Step; readonly moves: readonly Move[] };
  /** Set while no useful moves are left. */
  readonly stuck?: { readonly notice: Notice; readonly isDismissed?: boolean };
  /** A notice that lasts until it is dismissed. */
  readonly warning?: Notice;
  /** The Vegas bank, once the records are read. */
  readonly bank?: number;
  readonly isHidden: boolean;
  readonly today: LocalDate;
  /** While the clock runs: the timer's reading up to which it has counted, and at which it stops. */
  readonly clock?: { readonly countedTo: number; readonly stopsAt: number };
}

export const PLAYING: Mode = { kind: 'playing' };

/** The state at start-up, with `game` on the table. */
export function firstState(
  game: Game,
  rest: Pick<State, 'games' | 'settings' | 'isHidden' | 'today'>,
): State {
  const slot = slotOf(game);
  const cues = { lastMove: game.step.last?.effect };
  return {
    ...rest,
    games: { ...rest.games, [slot]: game },
    slot,
    mode: PLAYING,
    cues,
  };
}

export const gameOnTable = ({ games, slot }: State): Game => games[slot] as Game;

/** The game that the player sees, which in a replay may be another than the one on the table. */
export const gameOnShow = (state: State): Game =>
  state.mode.kind === 'replaying' ? state.mode.timeline.game : gameOnTable(state);

export function stepOnShow(state: State): Step {
  const { mode } = state;
  if (mode.kind === 'finishing') return mode.steps[mode.index];
  return mode.kind === 'replaying' ? mode.timeline.steps[mode.index] : gameOnTable(state).step;
}

export const keptGames = ({ games }: State): Game[] => SLOTS.flatMap((slot) => games[slot] ?? []);

/** The kept games that are played with a game's cards, under any rules. */
export const gamesOnCards = (state: State, { start }: Game): Game[] =>
  keptGames(state).filter((kept) => kept.start === start);

/** Whether a game is still in its slot, with the same moves. */
export const isKept = ({ games }: State, game: Game): boolean =>
  sameProgress(game, games[slotOf(game)]);

/** The unfinished game that "Back to your other game" leads to. */
export const otherGame = ({ games, slot, previousSlot = slot }: State): Game | undefined =>
  [previousSlot, ...SLOTS]
    .flatMap((each) => (each === slot ? [] : (games[each] ?? [])))
    .find((game) => !hasEnded(game) && !isSideGame(game));

/** Whether a game is on the table as it stands, with no useful move left. */
export const isStuck = (state: State, game: Game): boolean =>
  !!state.stuck && sameProgress(game, gameOnTable(state));

/** Whether the table has a game that goes on, and is showing nothing else. */
export const isInPlay = (state: State): boolean =>
  state.mode.kind === 'playing' && !hasEnded(gameOnTable(state));

/** Whether the table shows a timeline that asks the player for a move. */
export const isAsking = ({ mode }: State): boolean =>
  mode.kind === 'replaying' && !!mode.timeline.takesMoves;

/** Whether moves can be made now. The clock runs only then. */
export const isPlayable = (state: State): boolean =>
  isInPlay(state) && !state.sheet && !state.isHidden;
