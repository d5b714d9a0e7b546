import type { LocalDate } from '../engine/dates.ts';
import type { Game } from '../engine/game.ts';
import type { CheckedLink } from '../engine/link.ts';
import type { Settings } from '../settings/settings.ts';

declare global {
  /** The names of the actions. A feature may add its own, as an element adds its events. */
  interface GameActions {
    'new-game': true;
    restart: true;
    undo: true;
    redo: true;
    hint: true;
    finish: true;
    'send-safe': true;
    'cash-out': true;
    verdict: true;
    rewind: true;
    review: true;
    solution: true;
    daily: true;
    'switch-game': true;
    dismiss: true;
  }
}

export type Action = keyof GameActions;

export interface PanelRequest {
  readonly panel: PanelName;
  /** The game that it is to be about, if not the one on show. */
  readonly game?: Game;
  /** The challenge or answer that it is to show. */
  readonly link?: CheckedLink;
}

/** The events that the whole app listens to. An element declares those that only its panel needs. */
declare global {
  interface HTMLElementEventMap {
    'game-action': CustomEvent<{ action: Action }>;
    'open-panel': CustomEvent<PanelRequest>;
    'close-panel': CustomEvent<null>;
    /** Plays a deal number, a link or board text, asking first if a game would be lost. */
    'open-game': CustomEvent<{ text: string }>;
    'open-daily': CustomEvent<{ date: LocalDate }>;
    'review-game': CustomEvent<{ game: Game }>;
    'settings-change': CustomEvent<Partial<Settings>>;
    /** Has screen readers say something, from whichever live region is not inert. */
    announce: CustomEvent<{ text: string }>;
  }
}

type DetailOf<Name extends keyof HTMLElementEventMap> =
  HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never;

/** Sends a typed event that bubbles out of shadow roots. */
export function emit<Name extends keyof HTMLElementEventMap>(
  from: EventTarget,
  name: Name,
  detail: DetailOf<Name>,
): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
}

export function listen<Name extends keyof HTMLElementEventMap>(
  root: HTMLElement,
  name: Name,
  handle: (detail: DetailOf<Name>) => unknown,
): void {
  root.addEventListener(name, (event) => handle((event as CustomEvent<DetailOf<Name>>).detail));
}
