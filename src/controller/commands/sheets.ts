// The commands that show one panel or question at a time in the modal sheet.
import type { PanelRequest } from '../../elements/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Question } from '../../panels/question/question-panel.ts';
import type { Tell } from '../happenings.ts';
import type { State } from '../state.ts';
import { closeSheet, replaceSheet } from './sheet-changes.ts';

export const sheetCommands = {
  'show-panel'(
    state: State,
    { request, about }: { request: PanelRequest; about?: Game },
    tell: Tell,
  ): State {
    const earlier = state.sheet?.kind === 'panel' ? state.sheet.trail : [];
    const again = earlier.findIndex(({ panel }) => panel === request.panel);
    const trail = [...(again < 0 ? earlier : earlier.slice(0, again)), request];
    return replaceSheet(state, { kind: 'panel', trail, about }, tell);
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
