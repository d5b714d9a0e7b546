import type { Slot } from '../engine/kinds.ts';
import type { Illustration } from '../ui/illustrations.ts';
import type { Action } from './actions.ts';
import type { State } from './state.ts';

/** One way to play, as Games offers it. */
export interface GameRow {
  /** It gives the button its name. */
  readonly action: Action;
  readonly picture: Illustration;
  /** A second, small button at the row's end, with its action's icon. */
  readonly beside?: Action;
  /** One short line, such as a streak, or how many are solved. */
  readonly note?: () => string;
  /** The row leads back to the game in this slot, and says so while that is under way. */
  readonly slot?: Slot;
  /** It is one level down, under More. */
  readonly isMinor?: boolean;
}

/**
 * What a feature's `for-sheets.ts` exports as `gameRows`. Games asks again when the records or the
 * date change. The settings in `state` have the rules that are picked there, but not yet dealt.
 */
export type GameRows = (state: State) => readonly GameRow[] | Promise<readonly GameRow[]>;
