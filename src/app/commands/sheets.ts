// The commands that show one panel or question at a time in the modal sheet.
import type { PanelRequest } from '../panel.ts';
import type { Game } from '../../engine/game.ts';
import type { Question } from '../shell/question-panel.ts';
import type { Tell } from '../happenings.ts';
import { PLAYING, type Sheet, type State } from '../state.ts';

/** Puts `sheet` in the place of the open one. A question that goes has had the answer `index`. */
function replaceSheet(state: State, sheet: Sheet | undefined, tell: Tell, index?: number): State {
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

export const sheetCommands = {
  'show-panel'(
    state: State,
    { request, about, isReadOnly }: { request: PanelRequest; about?: Game; isReadOnly?: boolean },
    tell: Tell,
  ): State {
    const earlier = state.sheet?.kind === 'panel' ? state.sheet.trail : [];
    const again = earlier.findIndex(({ load }) => load === request.load);
    const trail = [...(again < 0 ? earlier : earlier.slice(0, again)), request];
    return replaceSheet(state, { kind: 'panel', trail, about, isReadOnly }, tell);
  },

  'previous-panel'(state: State, _: unknown, tell: Tell): State {
    const request = state.sheet?.kind === 'panel' ? state.sheet.trail.at(-2) : undefined;
    if (request) tell({ type: 'panel-wanted', request });
    return state;
  },

  ask: (
    state: State,
    { question, about }: { question: Question<unknown>; about?: Game },
    tell: Tell,
  ): State => replaceSheet(state, { kind: 'question', question, about }, tell),

  answer: (state: State, { index }: { index: number }, tell: Tell): State =>
    state.sheet?.kind === 'question' ? replaceSheet(state, undefined, tell, index) : state,

  'close-sheet': (state: State, _: unknown, tell: Tell): State => closeSheet(state, tell),
};
