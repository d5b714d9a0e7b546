// The one way to say "do this". The bar, Menu, the keys and notices are all views of these rows.
import { msg } from '@lit/localize';
import { canUndo, type Game } from '../engine/game.ts';
import { slotOf } from '../engine/kinds.ts';
import { emit } from '../ui/events.ts';
import { ICONS } from '../ui/icons.ts';
import type { Illustration } from '../ui/illustrations.ts';
import type { Services } from './feature.ts';
import { openPanel, type PanelRequest } from './panel.ts';
import { gameOnShow, gameOnTable, isInPlay, otherGame, type State } from './state.ts';

/** `wide-bar` is the bar where it has room, and otherwise Menu. `game-menu` is Menu's upper part. */
export type Place = 'bar' | 'wide-bar' | 'menu' | 'game-menu';

export interface Action {
  readonly label: () => string;
  /** For Menu: what it does, where its label alone could mislead. */
  readonly note?: () => string;
  /** For the bar, where a translation of `label` may not fit. */
  readonly short?: () => string;
  /** A stroked path in a 24 by 24 box. */
  readonly icon?: string;
  /** For its tile in Menu, in place of `icon`. */
  readonly picture?: Illustration;
  /** In lower case, such as `h`. `mod+` is Ctrl or ⌘, as in `mod+shift+z`. */
  readonly keys?: readonly string[];
  /** Where its button is, and its rank there. Without one, only notices and panels offer it. */
  readonly place?: readonly [Place, number];
  readonly isEnabled?: (state: State) => boolean;
  /** It opens a panel, which can lead back to the open one. Any other action closes the sheet. */
  readonly opensPanel?: true;
  /** The game that it is for, if not the one on show. */
  readonly game?: Game;
  readonly run: (services: Services, game: Game) => unknown;
}

declare global {
  interface HTMLElementEventMap {
    'game-action': CustomEvent<Action>;
  }
}

/** How an element asks for an action. */
export const press = (from: EventTarget, action: Action): void => emit(from, 'game-action', action);

export const isEnabled = (action: Action, state: State): boolean =>
  action.isEnabled?.(state) ?? true;

export function runAction(services: Services, action: Action): void {
  const { controller } = services;
  if (!isEnabled(action, controller.state)) return;
  const game = action.game ?? gameOnShow(controller.state);
  if (controller.state.sheet && !action.opensPanel) controller.send({ type: 'close-sheet' });
  controller.report({ type: 'acted', action });
  // An action may follow a move within one frame, and must find the effects up to date.
  controller.tellEffects();
  action.run(services, game);
}

/** The actions in some places, in the order of their buttons. */
export const actionsIn = (actions: readonly Action[], ...places: Place[]): Action[] =>
  actions
    .filter(({ place }) => place && places.includes(place[0]))
    .sort((a, b) => (a.place?.[1] ?? 0) - (b.place?.[1] ?? 0));

/** An action that opens the panel of the module that `load` imports. */
export const panelAction = (row: Omit<Action, 'run'>, load: PanelRequest['load']): Action => ({
  ...row,
  opensPanel: true,
  run: ({ controller }, game) => openPanel(controller, load, game),
});

export const UNDO: Action = {
  label: () => msg('Undo'),
  icon: 'M9 4L4 9l5 5M4 9h10a5 5 0 0 1 0 11h-4',
  keys: ['u', 'mod+z'],
  place: ['bar', 50],
  isEnabled: (state) => isInPlay(state) && canUndo(gameOnTable(state)),
  run: ({ controller }) => controller.send({ type: 'undo' }),
};

const REDO: Action = {
  label: () => msg('Redo'),
  icon: 'M15 4l5 5-5 5M20 9H10a5 5 0 0 0 0 11h4',
  keys: ['r', 'mod+shift+z', 'ctrl+y'],
  place: ['wide-bar', 60],
  isEnabled: (state) => isInPlay(state) && !!gameOnTable(state).undone,
  run: ({ controller }) => controller.send({ type: 'redo' }),
};

export const FINISH: Action = {
  label: () => msg('Finish it'),
  icon: 'M5 12l7-7 7 7M5 19l7-7 7 7',
  run: ({ controller }) => controller.send({ type: 'finish' }),
};

export const SWITCH_GAME: Action = {
  label: () => msg('Back to your other game'),
  isEnabled: (state) => otherGame(state) !== undefined,
  run({ controller }) {
    const other = otherGame(controller.state);
    if (other) controller.send({ type: 'switch', slot: slotOf(other) });
  },
};

export const PAUSE: Action = {
  label: () => msg('Pause'),
  icon: 'M9 6v12M15 6v12',
  keys: ['p'],
  isEnabled: isInPlay,
  run: ({ controller }) =>
    controller.ask({
      heading: () => msg('Paused'),
      text: () => msg('The clock is stopped, and your game is waiting.'),
      choices: [[true, () => msg('Resume')]],
      coversCards: true,
    }),
};

export const DISMISS: Action = {
  label: () => msg('Dismiss'),
  icon: ICONS.close,
  run: ({ controller }) => controller.send({ type: 'dismiss' }),
};

/** The app's own rows of the table. Each feature adds its rows. */
export const APP_ACTIONS: readonly Action[] = [UNDO, REDO, PAUSE, SWITCH_GAME];
