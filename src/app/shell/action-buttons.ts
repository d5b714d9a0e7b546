// The buttons by which a panel offers an action.
import { html, type TemplateResult } from 'lit';
import { icon, ICONS } from '../../ui/icons.ts';
import { press, type Action } from '../actions.ts';

/** A row that leads to another panel. */
export const linkRow = (from: EventTarget, action: Action): TemplateResult => html`
  <button class="row" @click=${() => press(from, action)}>
    <span class="grow">${action.label()}</span>${icon(ICONS.forward)}
  </button>
`;
