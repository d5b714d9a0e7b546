// The commands that fill the table's one place for a notice, and clear it.
import { hasEnded } from '../../engine/game.ts';
import type { Notice } from '../app-view.ts';
import { gameOnTable, PLAYING, type State } from '../state.ts';

export const noticeCommands = {
  /** Says something until the next move, whatever the position. It ends a replay. */
  notify: (state: State, { notice }: { notice: Notice }): State => ({
    ...state,
    mode: state.mode.kind === 'replaying' ? PLAYING : state.mode,
    cues: { ...state.cues, notice, highlights: undefined },
  }),

  /** Says something until it is dismissed, or taken back by sending no notice. */
  warn: (state: State, { notice }: { notice?: Notice }): State => ({ ...state, warning: notice }),

  'say-ending': (state: State, { notice }: { notice: Notice }): State => ({
    ...state,
    cues: { ...state.cues, ending: notice },
  }),

  /** Dismisses the notice that is on show. */
  dismiss(state: State): State {
    const { cues, stuck } = state;
    if (cues.notice)
      return { ...state, cues: { ...cues, notice: undefined, highlights: undefined } };
    return stuck && !stuck.isDismissed && !hasEnded(gameOnTable(state))
      ? { ...state, stuck: { ...stuck, isDismissed: true } }
      : { ...state, warning: undefined };
  },
};
