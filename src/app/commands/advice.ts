// The commands that bring the solver's answers to the table. Each names its step, and is dropped
// if the table has moved on.
import type { Highlight } from '../../table/table-view.ts';
import type { Notice } from '../app-view.ts';
import { withAid, type Aid, type Game } from '../../engine/game.ts';
import { undoTo } from '../../engine/going-back.ts';
import type { Move } from '../../engine/moves.ts';
import type { Step } from '../../engine/record.ts';
import type { Tell } from '../happenings.ts';
import { gameOnTable, gamesOnCards, type State } from '../state.ts';
import { put } from './games.ts';
import { finishGame } from './moves.ts';
import { startingCommands } from './starting.ts';

interface Advice {
  readonly step: Step;
  readonly notice?: Notice;
  readonly highlights?: readonly Highlight[];
  /** The help that it counts as. */
  readonly aid?: Aid;
  /** A win that was found on the way, to be kept with the game. */
  readonly plan?: readonly Move[];
  /** The no-moves notice, which is shown even if it was dismissed. */
  readonly stuck?: Notice;
}

const isAt = (state: State, step: Step): boolean => gameOnTable(state).step === step;
const isPlayingAt = (state: State, step: Step): boolean =>
  isAt(state, step) && state.mode.kind === 'playing';

/** Help with some cards counts for every kept game that is played with them. */
function help(state: State, { game, aid }: { game: Game; aid: Aid }, tell: Tell): State {
  const change = (kept: Game): Game => withAid(kept, aid);
  return gamesOnCards(state, game).reduce(
    (next, kept) => startingCommands.amend(next, { game: kept, change }, tell),
    state,
  );
}

function withHelp(state: State, { aid, plan }: Omit<Advice, 'step'>, tell: Tell): State {
  const game = gameOnTable(state);
  const aided = aid ? help(state, { game, aid }, tell) : state;
  const change = (kept: Game): Game => (plan ? { ...kept, plan } : kept);
  return startingCommands.amend(aided, { game, change }, tell);
}

export const adviceCommands = {
  help,

  advise(state: State, advice: Advice, tell: Tell): State {
    const { step, notice, highlights, stuck } = advice;
    if (!isPlayingAt(state, step)) return state;
    const lifted = highlights ? undefined : state.cues.lifted;
    return {
      ...withHelp(state, advice, tell),
      cues: { ...state.cues, notice, highlights, lifted },
      stuck: stuck ? { notice: stuck } : state.stuck,
    };
  },

  /** Goes back to `count` moves. One Redo then returns all the way. */
  rewind(state: State, advice: Advice & { count: number }, tell: Tell): State {
    const { step, count, notice, highlights } = advice;
    if (!isPlayingAt(state, step)) return state;
    const aided = withHelp(state, { ...advice, aid: 'rewind' }, tell);
    const next = put(aided, undoTo(gameOnTable(aided), count), tell);
    return { ...next, cues: { notice, highlights, rewoundFrom: step.count } };
  },

  /** Whether the player is stuck, and whether Finish it is offered. */
  outlook(
    state: State,
    { step, finish, stuck }: { step: Step; finish?: readonly Move[]; stuck?: Notice },
    tell: Tell,
  ): State {
    if (!isAt(state, step)) return state;
    const next: State = {
      ...state,
      finish: finish && { step, moves: finish },
      stuck: stuck && { ...state.stuck, notice: stuck },
    };
    return state.cues.isFinishWanted ? finishGame(next, tell) : next;
  },
};
