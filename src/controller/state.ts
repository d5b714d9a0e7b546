import type { PanelRequest } from '../elements/events.ts';
import type { TableView } from '../elements/table/table-view.ts';
import type { AppView, Figures, Notice } from '../elements/view.ts';
import type { LocalDate } from '../engine/dates.ts';
import { hasEnded, sameProgress, type Game } from '../engine/game.ts';
import type { Move } from '../engine/moves.ts';
import type { Step } from '../engine/record.ts';
import { isSideGame, slotOf, SLOTS, type Slot } from '../engine/slots.ts';
import type { Question } from '../panels/question/question-panel.ts';
import type { Settings } from '../settings/settings.ts';
import type { Verdict } from '../solver/verdict.ts';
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
    }
  | { readonly kind: 'question'; readonly question: Question<unknown> }
);

/** What the player has lifted, been told or been shown. It lasts until the position changes. */
export interface Cues extends Pick<TableView, 'lifted' | 'refusal' | 'highlights' | 'lastMove'> {
  readonly notice?: Notice;
  /** After a Rewind, the count of moves that Redo returns to. */
  readonly rewoundFrom?: number;
  /** The live indicator's answer. */
  readonly verdict?: Verdict;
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
  readonly stuck?: 'shown' | 'dismissed';
  /** A notice that lasts until it is dismissed. */
  readonly warning?: Notice;
  /** What the table shows of the player's records. */
  readonly records: Pick<Figures, 'bank'> & Pick<AppView, 'dailyOffer'>;
  readonly isHidden: boolean;
  readonly today: LocalDate;
  /** While the clock runs, the timer's reading up to which the game's time is counted. */
  readonly countedTo?: number;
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
    records: {},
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

/** Whether a game is still in its slot, with the same moves. */
export const isKept = ({ games }: State, game: Game): boolean =>
  sameProgress(game, games[slotOf(game)]);

/** The unfinished game that "Back to your other game" leads to. */
export const otherGame = ({ games, slot, previousSlot = slot }: State): Game | undefined =>
  [previousSlot, ...SLOTS]
    .flatMap((each) => (each === slot ? [] : (games[each] ?? [])))
    .find((game) => !hasEnded(game) && !isSideGame(game));

/** The clock runs exactly when moves can be made. */
export const isPlayable = (state: State): boolean =>
  state.mode.kind === 'playing' && !state.sheet && !state.isHidden && !hasEnded(gameOnTable(state));
