// What the buttons do. An action that needs more than the state is passed on to a feature.
import type { Action } from '../../elements/events.ts';
import { canCashOut, canUndo, hasEnded, redoTo, undo, withAid } from '../../engine/game.ts';
import { slotOf } from '../../engine/slots.ts';
import type { Tell } from '../happenings.ts';
import { gameOnShow, gameOnTable, otherGame, type State } from '../state.ts';
import { gameCommands, put } from './games.ts';
import { finishGame, sendSafeCards } from './moves.ts';

export function unavailableActions(state: State): Action[] {
  const game = gameOnTable(state);
  const isStill = state.mode.kind !== 'playing' || hasEnded(game);
  const actions: Action[] = isStill ? ['hint', 'verdict', 'rewind'] : [];
  if (isStill || !canUndo(game)) actions.push('undo');
  if (isStill || !game.undone) actions.push('redo');
  if (isStill || !canCashOut(game)) actions.push('cash-out');
  // A replay of another game has nothing of its own to restart.
  if (gameOnShow(state).id !== game.id) actions.push('restart');
  return actions;
}

/** Dismisses the notice that has the table's one place for it. */
function dismiss(state: State): State {
  const cues = { ...state.cues, notice: undefined, highlights: undefined };
  if (state.cues.notice) return { ...state, cues };
  return state.stuck === 'shown' && !hasEnded(gameOnTable(state))
    ? { ...state, stuck: 'dismissed' }
    : { ...state, warning: undefined };
}

const HANDLERS: Partial<Record<Action, (state: State, tell: Tell) => State>> = {
  undo: (state, tell) => put(state, withAid(undo(gameOnTable(state)), 'undo'), tell),
  redo(state, tell) {
    const game = gameOnTable(state);
    const count = state.cues.rewoundFrom ?? game.step.count + 1;
    return put(state, redoTo(game, count, state.today), tell);
  },
  'switch-game'(state, tell) {
    const other = otherGame(state);
    return other ? gameCommands.switch(state, { slot: slotOf(other) }, tell) : state;
  },
  'cash-out'(state, tell) {
    const next = put(state, { ...gameOnTable(state), cashedOut: true }, tell);
    tell({ type: 'panel-wanted', request: { panel: 'result' } });
    return { ...next, cues: {}, stuck: undefined, finish: undefined };
  },
  'send-safe': sendSafeCards,
  finish: finishGame,
  dismiss,
};

export const actionCommands = {
  act(state: State, { action }: { action: Action }, tell: Tell): State {
    if (unavailableActions(state).includes(action)) return state;
    const act = HANDLERS[action];
    if (!act) tell({ type: 'requested', action, game: gameOnShow(state) });
    return act?.(state, tell) ?? state;
  },
};
