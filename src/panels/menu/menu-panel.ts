import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { ACTIONS, icon, PANELS, run, type Command } from '../../elements/commands.ts';
import { linkRow } from '../shared/controls.ts';
import { panelStyles } from '../shared/panel-styles.ts';

/** Every action and panel that the bar may have no room for. */
@customElement('menu-panel')
@localized()
export class MenuPanel extends LitElement {
  @property({ attribute: false }) isOver = false;
  /** There is no advice on a game while the table shows something else. */
  @property({ attribute: false }) isWatching = false;
  @property({ attribute: false }) hasOtherGame = false;
  @property({ attribute: false }) isInstalled = false;

  static override styles = [
    panelStyles,
    css`
      .tiles {
        display: grid;
        grid-template-columns: repeat(auto-fit, minmax(max(22%, 4.75rem), 1fr));
        gap: var(--space-2);
      }
      .tiles .button {
        flex-direction: column;
        justify-content: start;
        gap: var(--space-1);
        padding: var(--space-3) 2px;
        font-size: 0.8125rem;
        line-height: 1.15;
      }
      .tiles .icon {
        color: var(--accent);
      }
      .actions > * {
        flex-basis: 40%;
        padding-inline: var(--space-2);
        font-size: 0.875rem;
        line-height: 1.2;
      }
      @media (max-width: 22.75em) {
        .tiles {
          grid-template-columns: repeat(auto-fit, minmax(max(40%, 7rem), 1fr));
        }
        .tiles .button {
          flex-direction: row;
          gap: var(--space-2);
          padding: var(--space-2);
          text-align: start;
        }
      }
    `,
  ];

  private button(command: Command): TemplateResult {
    return html`<button class="button" @click=${() => run(this, command)}>
      ${command.icon && icon(command.icon)}${command.label()}
    </button>`;
  }

  override render(): TemplateResult {
    const tiles = [
      ...[ACTIONS.daily, ACTIONS.restart, PANELS.statistics, PANELS.share],
      ...[PANELS.open, PANELS.themes, PANELS.settings, PANELS.help],
    ];
    const advice = this.isWatching ? [] : [ACTIONS.verdict, ACTIONS.rewind];
    const thisGame = [
      ...(this.isOver ? [PANELS.result] : advice),
      ...[ACTIONS.review, ACTIONS.solution],
      ...(this.hasOtherGame ? [ACTIONS['switch-game']] : []),
    ];
    const rows = [
      PANELS.calendar,
      PANELS.backup,
      PANELS.keys,
      ...(this.isInstalled ? [] : [PANELS.install]),
    ];
    return html`<div class="tiles">${tiles.map((each) => this.button(each))}</div>
      <h3>${msg('This game')}</h3>
      <div class="actions">${thisGame.map((each) => this.button(each))}</div>
      <h3>${msg('More')}</h3>
      <div class="group">${rows.map((each) => linkRow(this, each))}</div>`;
  }
}
