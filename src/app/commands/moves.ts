// The commands that lift and move cards. Every move is made by `playMoves`.
import { safeMoves, withAutoPlay } from '../../engine/auto-play.ts';
import type { Card } from '../../engine/cards.ts';
import { canUndo, hasWon, movesLeft, playTurn, redoTo, undo, withAid } from '../../engine/game.ts';
import { goalOf } from '../../engine/kinds.ts';
import type { Move } from '../../engine/moves.ts';
import type { PileId } from '../../engine/position.ts';
import { stepsBetween } from '../../engine/record.ts';
import { place, resolveTap, sendUp, type Tap, type TapOutcome } from '../../engine/tapping.ts';
import type { Gesture, Tell } from '../happenings.ts';
import {
  gameOnTable,
  isAsking,
  isInPlay,
  isPlayable,
  stepOnShow,
  type Mode,
  type State,
} from '../state.ts';
import { put } from './games.ts';

const CELEBRATING: Mode = { kind: 'celebrating' };

/** Plays one turn. */
function playMoves(state: State, moves: readonly Move[], by: Gesture, tell: Tell): State {
  const before = gameOnTable(state);
  const allowed = moves.slice(0, movesLeft(before));
  const after = playTurn(before, allowed, state.today);
  if (!after.ok || allowed.length === 0 || !isPlayable(state)) return state;
  tell({ type: 'played', by });
  const next = { ...put(state, after.value, tell), cues: {} };
  if (!hasWon(after.value)) return next;
  const steps = by === 'finish' && stepsBetween(before.step, after.value.step);
  return { ...next, mode: steps ? { kind: 'finishing', steps, index: 0 } : CELEBRATING };
}

function apply(state: State, outcome: TapOutcome, by: Gesture, tell: Tell): State {
  if (!isPlayable(state) && !isAsking(state)) return state;
  const { cues, settings } = state;
  if (outcome.kind === 'move') {
    const { move } = outcome;
    if (isAsking(state)) {
      tell({ type: 'tried', step: stepOnShow(state), move });
      return state;
    }
    const game = gameOnTable(state);
    // On the way to a goal every move counts, so none is made for the player.
    const moves = settings.autoPlay && !goalOf(game) ? withAutoPlay(game.step, move) : [move];
    return playMoves(state, moves, by, tell);
  }
  if (outcome.kind === 'refuse') {
    tell({ type: 'refused', refusal: outcome });
    return { ...state, cues: { ...cues, lifted: undefined, refusal: outcome } };
  }
  const lifted = outcome.kind === 'lift' ? outcome.card : undefined;
  if (lifted === cues.lifted) return state;
  tell({ type: 'lifted', card: lifted });
  return { ...state, cues: { ...cues, lifted } };
}

/** Plays Finish it now, or as soon as the solver has its moves for this position. */
export function finishGame(state: State, tell: Tell): State {
  const { finish, cues } = state;
  if (!finish) return state;
  return finish.step === gameOnTable(state).step
    ? playMoves(state, finish.moves, 'finish', tell)
    : { ...state, cues: { ...cues, isFinishWanted: true } };
}

export const moveCommands = {
  tap(state: State, { tap }: { tap: Tap }, tell: Tell): State {
    const { lifted, highlights } = state.cues;
    const { position } = stepOnShow(state);
    const hint = highlights?.find(({ tone }) => tone === 'hint');
    const outcome = resolveTap(position, lifted, tap, state.settings.autoMove, hint);
    return apply(
      state,
      outcome,
      lifted !== undefined && tap.card === lifted ? 'second-tap' : 'tap',
      tell,
    );
  },

  drop: (state: State, { card, pile }: { card: Card; pile: PileId }, tell: Tell): State =>
    apply(state, place(stepOnShow(state).position, card, pile), 'drag', tell),

  'send-up': (state: State, { card }: { card: Card }, tell: Tell): State =>
    apply(state, sendUp(stepOnShow(state).position, card), 'send-up', tell),

  'put-back': (state: State, _: unknown, tell: Tell): State =>
    apply(state, { kind: 'drop' }, 'tap', tell),

  'send-safe': (state: State, _: unknown, tell: Tell): State =>
    playMoves(state, safeMoves(gameOnTable(state).step), 'send-up', tell),

  undo(state: State, _: unknown, tell: Tell): State {
    const game = gameOnTable(state);
    return isInPlay(state) && canUndo(game) ? put(state, withAid(undo(game), 'undo'), tell) : state;
  },

  redo(state: State, _: unknown, tell: Tell): State {
    const game = gameOnTable(state);
    if (!isInPlay(state) || !game.undone) return state;
    const count = state.cues.rewoundFrom ?? game.step.count + 1;
    return put(state, redoTo(game, count, state.today), tell);
  },

  finish: (state: State, _: unknown, tell: Tell): State => finishGame(state, tell),

  /** Shows the next move of Finish it. */
  'finish-step'(state: State): State {
    const { mode } = state;
    if (mode.kind !== 'finishing') return state;
    const index = mode.index + 1;
    return { ...state, mode: index < mode.steps.length ? { ...mode, index } : CELEBRATING };
  },
};
