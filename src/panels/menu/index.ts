import { msg } from '@lit/localize';
import { unavailableActions } from '../../controller/commands/actions.ts';
import { gameOnShow, otherGame, type State } from '../../controller/state.ts';
import { ACTIONS, PANELS, type Button } from '../../elements/buttons.ts';
import { hasEnded } from '../../engine/game.ts';
import type { OpenPanel } from '../panel.ts';
import { MenuPanel } from './menu-panel.ts';

const VERDICT: Button = { action: 'verdict', label: () => msg('Can this still be won?') };

/** What Menu offers for the game on show. With its six tiles, that makes ten items at most. */
function buttonsForGame(state: State): Button[] {
  const unavailable = unavailableActions(state);
  const game = gameOnShow(state);
  // A challenge that is being watched is not the player's own result.
  const results = game.startedOn ? [PANELS.result] : [];
  const buttons: Button[] = [
    ...(hasEnded(game) ? results : [VERDICT]),
    ACTIONS.review,
    ACTIONS['cash-out'],
    ...(otherGame(state) ? [ACTIONS['switch-game']] : []),
  ];
  return buttons.filter(({ action }) => !action || !unavailable.includes(action));
}

export const open: OpenPanel = () => {
  const element = new MenuPanel();
  const update = (state: State): void => {
    element.forGame = buttonsForGame(state);
    element.unavailable = unavailableActions(state);
  };
  return { heading: () => msg('Menu'), element, update };
};
