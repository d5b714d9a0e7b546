import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ACTIONS, PANELS, type Button } from '../../elements/buttons.ts';
import type { Action } from '../../elements/events.ts';
import { iconButton, tileStyles } from '../shared/controls.ts';
import { panelStyles } from '../shared/panel-styles.ts';

const TILES: readonly Button[] = [
  ...[ACTIONS.daily, ACTIONS.restart, PANELS.share],
  ...[PANELS.statistics, PANELS.settings, PANELS.help],
];

/** What the bar may have no room for. */
@customElement('menu-panel')
@localized()
export class MenuPanel extends LitElement {
  @property({ attribute: false }) forGame: readonly Button[] = [];
  @property({ attribute: false }) unavailable: readonly Action[] = [];

  static override styles = [
    panelStyles,
    tileStyles,
    css`
      .actions > * {
        flex-basis: 40%;
        padding-inline: var(--space-2);
        font-size: 0.875rem;
        line-height: 1.2;
      }
    `,
  ];

  override render(): TemplateResult {
    const isOff = ({ action }: Button): boolean => !!action && this.unavailable.includes(action);
    return html`<div class="tiles">${TILES.map((each) => iconButton(this, each, isOff(each)))}</div>
      <h3>${msg('This game')}</h3>
      <div class="actions">${this.forGame.map((each) => iconButton(this, each))}</div>`;
  }
}
