// The one way in which a game is changed, and the commands that exchange games.
import type { Notice } from '../app-view.ts';
import { hasEnded, hasWon, isUnderWay, sameProgress, type Game } from '../../engine/game.ts';
import { TURN } from '../../engine/moves.ts';
import { slotOf, SLOTS, type Slot } from '../../engine/kinds.ts';
import type { Settings } from '../../settings/settings.ts';
import type { Tell } from '../happenings.ts';
import { gameOnTable, PLAYING, type Games, type State } from '../state.ts';

export const withGame = (state: State, game: Game): State => ({
  ...state,
  games: { ...state.games, [slotOf(game)]: game },
});

/** Shows a game on the table, and drops all that was said of another position. */
export function show(state: State, game: Game, tell: Tell): State {
  const from = gameOnTable(state);
  const slot = slotOf(game);
  const previousSlot = slot === state.slot ? state.previousSlot : state.slot;
  const next = { ...withGame(state, game), slot, previousSlot };
  if (game.step === from.step && game.id === from.id) return next;
  tell({ type: 'moved', from, to: game });
  if (game.id !== from.id) tell({ type: 'other-game', game });
  const { last } = game.step;
  const isNextMove = last?.from === from.step;
  return {
    ...next,
    mode: PLAYING,
    cues: { lastMove: last?.effect },
    finish: isNextMove ? state.finish : undefined,
    // Turning the stock cannot end a dead end, so its notice neither flickers nor comes back.
    stuck: isNextMove && last.move === TURN ? state.stuck : undefined,
  };
}

/** Stores a game in its slot, and puts it on the table. Wins and losses are decided here alone. */
export function put(state: State, game: Game, tell: Tell): State {
  const kept = state.games[slotOf(game)];
  const isSameGame = kept?.id === game.id;
  if (kept && !isSameGame && isUnderWay(kept)) tell({ type: 'lost', game: kept });
  if (hasEnded(game) && !(isSameGame && hasEnded(kept)))
    tell({ type: hasWon(game) ? 'won' : 'lost', game });
  if (slotOf(game) !== state.slot) tell({ type: 'switched' });
  tell({ type: 'changed', game, isProgress: true });
  return show(state, game, tell);
}

export const gameCommands = {
  /** Brings a kept game to the table. */
  switch(state: State, { slot, notice }: { slot: Slot; notice?: Notice }, tell: Tell): State {
    const game = state.games[slot];
    if (!game) return state;
    if (slot !== state.slot) tell({ type: 'switched' });
    const cues = { lastMove: game.step.last?.effect, notice };
    return { ...show(state, game, tell), mode: PLAYING, cues };
  },

  /** Takes up what storage holds that this tab had not seen. `slot` is the one last played. */
  arrive(
    state: State,
    { games, slot, settings }: { games: Games; slot?: Slot; settings?: Settings },
    tell: Tell,
  ): State {
    const isNews = settings && JSON.stringify(settings) !== JSON.stringify(state.settings);
    let next = isNews ? { ...state, settings } : state;
    for (const each of SLOTS) {
      const [arrived, kept] = [games[each], state.games[each]];
      if (!arrived) continue;
      // A copy with the same moves is the same position, and disturbs nothing on the table.
      const game = kept && sameProgress(arrived, kept) ? { ...arrived, step: kept.step } : arrived;
      next = each === next.slot || each === slot ? show(next, game, tell) : withGame(next, game);
    }
    return next;
  },
};
