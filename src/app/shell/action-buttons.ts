// The buttons by which a panel offers an action.
import { html, type TemplateResult } from 'lit';
import { icon } from '../../ui/icons.ts';
import { press, type Action } from '../actions.ts';

/** A row that leads to another panel. */
export const linkRow = (from: EventTarget, action: Action): TemplateResult => html`
  <button class="row" @click=${() => press(from, action)}>
    <span class="grow">${action.label()}</span>${icon('M10 7l5 5-5 5')}
  </button>
`;
