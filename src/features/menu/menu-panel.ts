import { iconButton } from '../../app/shell/action-buttons.ts';
import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Action } from '../../app/actions.ts';
import { tileStyles } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';

/** What the bar may have no room for. */
@customElement('menu-panel')
@localized()
export class MenuPanel extends LitElement {
  @property({ attribute: false }) tiles: readonly Action[] = [];
  @property({ attribute: false }) forGame: readonly Action[] = [];
  @property({ attribute: false }) disabled: readonly Action[] = [];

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
    const isOff = (action: Action): boolean => this.disabled.includes(action);
    return html`<div class="tiles">
        ${this.tiles.map((each) => iconButton(this, each, isOff(each)))}
      </div>
      <h3>${msg('This game')}</h3>
      <div class="actions">${this.forGame.map((each) => iconButton(this, each))}</div>`;
  }
}
