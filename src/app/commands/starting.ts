// The commands that start a game, start it again, cash it out, or put another copy in its place.
import type { Notice } from '../app-view.ts';
import { canCashOut, isUnderWay, sameProgress, type Game } from '../../engine/game.ts';
import { restart } from '../../engine/going-back.ts';
import { slotOf } from '../../engine/kinds.ts';
import type { Tell } from '../happenings.ts';
import { gameOnTable, isInPlay, isKept, PLAYING, type State } from '../state.ts';
import { put, show, withGame } from './games.ts';

/** The game under way that `game` would end by taking its place. The player is asked about it. */
export function gameEndedBy({ games }: State, game: Game): Game | undefined {
  const kept = games[slotOf(game)];
  return kept && kept.id !== game.id && isUnderWay(kept) ? kept : undefined;
}

/** Help taken before the first move still counts if the same deal is opened again. */
function withEarlierHelp(game: Game, kept: Game | undefined): Game {
  const isUntouched = kept?.start === game.start && kept.startedOn === undefined;
  return isUntouched ? { ...game, aids: [...new Set([...kept.aids, ...game.aids])] } : game;
}

export const startingCommands = {
  /** Starts a game. It ends one that is under way only if `ending` names that game as it stands. */
  begin(
    state: State,
    { game, ending, notice }: { game: Game; ending?: Game; notice?: Notice },
    tell: Tell,
  ): State {
    const ended = gameEndedBy(state, game);
    if (ended && !sameProgress(ended, ending)) return state;
    const next = put(state, withEarlierHelp(game, state.games[slotOf(game)]), tell);
    return { ...next, mode: PLAYING, cues: { notice } };
  },

  restart(state: State, { game, nextId }: { game: Game; nextId: string }, tell: Tell): State {
    const kept = state.games[slotOf(game)];
    if (!kept || !isKept(state, game)) return state;
    return { ...put(state, restart(kept, nextId), tell), mode: PLAYING, cues: {} };
  },

  'cash-out'(state: State, _: unknown, tell: Tell): State {
    const game = gameOnTable(state);
    if (!isInPlay(state) || !canCashOut(game)) return state;
    const next = put(state, { ...game, cashedOut: true }, tell);
    return { ...next, cues: {}, stuck: undefined, finish: undefined };
  },

  /** Changes what a kept game knows besides its moves, such as its plan or the help used. */
  amend(
    state: State,
    { game, change }: { game: Game; change: (kept: Game) => Game },
    tell: Tell,
  ): State {
    const kept = state.games[slotOf(game)];
    const amended = kept?.id === game.id ? change(kept) : kept;
    if (!amended || amended === kept) return state;
    tell({ type: 'changed', game: amended, isProgress: true });
    return withGame(state, amended);
  },

  /** Puts a game from a backup in its slot. The game that was there is no loss. */
  restore(state: State, { game }: { game: Game }, tell: Tell): State {
    tell({ type: 'changed', game, isProgress: true });
    return slotOf(game) === state.slot ? show(state, game, tell) : withGame(state, game);
  },
};
