// The one way in which the open sheet changes, whether by a command or because it is withdrawn.
import type { Tell } from '../happenings.ts';
import { PLAYING, type Sheet, type State } from '../state.ts';

/** Puts `sheet` in the place of the open one. A question that goes has had the answer `index`. */
export function replaceSheet(
  state: State,
  sheet: Sheet | undefined,
  tell: Tell,
  index?: number,
): State {
  if (state.sheet?.kind === 'question')
    tell({ type: 'answered', question: state.sheet.question, index });
  const { cues } = state;
  return {
    ...state,
    sheet,
    cues: cues.lifted === undefined ? cues : { ...cues, lifted: undefined },
  };
}

/** The celebration goes on behind the win's card, and ends with it. */
export function closeSheet(state: State, tell: Tell): State {
  const mode = state.mode.kind === 'celebrating' ? PLAYING : state.mode;
  return { ...(state.sheet ? replaceSheet(state, undefined, tell) : state), mode };
}
