import type { Game } from '../engine/game.ts';
import type { Services } from './feature.ts';
import type { GameController } from './game-controller.ts';

export interface PanelContext extends Services {
  /** The game that the panel was asked for. */
  readonly game: Game;
  /** Aborts when the panel closes. A panel that follows the state subscribes with it. */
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
  /** It shows only what is stored, so a reload would lose nothing of it. */
  readonly isReadOnly?: boolean;
}

/** A feature's `…-sheet.ts` loads on demand, and exports one of these as `open`. */
export type OpenPanel = (context: PanelContext) => Panel | Promise<Panel>;

export interface PanelRequest {
  /** Two requests with the same function are for the same panel. */
  readonly load: () => Promise<{ readonly open: OpenPanel }>;
  /** The game that it is to be about, if not the one on show. */
  readonly game?: Game;
}

/** The panel is loaded first, and play goes on until it is shown. */
export const openPanel = (
  controller: GameController,
  load: PanelRequest['load'],
  game?: Game,
): void => controller.report({ type: 'panel-wanted', request: { load, game } });

const BRIEF_MS = 300;

/** Waits for a panel's data, so that it opens whole, but not for storage that is slow to answer. */
export const briefly = (loading: Promise<unknown>): Promise<unknown> =>
  Promise.race([loading, new Promise((resolve) => setTimeout(resolve, BRIEF_MS))]);
