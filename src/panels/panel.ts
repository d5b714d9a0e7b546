import type { Change } from '../controller/happenings.ts';
import type { Services } from '../controller/services.ts';
import type { State } from '../controller/state.ts';
import type { PanelRequest } from '../elements/events.ts';
import type { Game } from '../engine/game.ts';

export interface PanelContext extends Services {
  readonly request: PanelRequest;
  /** The game that the panel was asked for: the one on show, unless the request named another. */
  readonly game: Game;
  /** Aborts when the panel closes. */
  readonly signal: AbortSignal;
}

/** An element with its data, ready to be shown in the sheet. */
export interface Panel {
  readonly heading: () => string;
  readonly element: HTMLElement;
  /** A short message sits in the middle of the screen, even on a phone. */
  readonly centred?: boolean;
  /** The panel closes if this game leaves its slot or moves on. */
  readonly about?: Game;
  /** Is called as the panel is shown, and after each change while it is open. */
  readonly update?: (state: State, change: Change) => void;
}

/** Each panel's `index.ts` loads on demand, and exports one of these as `open`. */
export type OpenPanel = (context: PanelContext) => Panel | Promise<Panel>;

const BRIEF_MS = 300;

/** Waits for a panel's data, so that it opens whole, but not for storage that is slow to answer. */
export const briefly = (loading: Promise<unknown>): Promise<unknown> =>
  Promise.race([loading, new Promise((resolve) => setTimeout(resolve, BRIEF_MS))]);
