import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { press, type Action } from '../../app/actions.ts';
import { withWideBar } from '../../app/shell/action-bar.ts';
import { tileStyles } from '../../ui/controls.ts';
import { icon } from '../../ui/icons.ts';
import { illustration } from '../../ui/illustrations.ts';
import { panelStyles } from '../../ui/panel-styles.ts';

/** Whether an action only opens a panel that is about no game. */
const isPlace = ({ place, opensPanel }: Action): boolean =>
  place?.[0] !== 'game-menu' && !!opensPanel;

/**
 * What the bar does not show. On a phone its foot opens under the finger, so the harmless places
 * are there, and what acts on the game is above them.
 */
@customElement('menu-panel')
@localized()
export class MenuPanel extends LitElement {
  @property({ attribute: false }) actions: readonly Action[] = [];

  static override styles = [
    panelStyles,
    tileStyles,
    css`
      .tiles {
        display: flex;
        flex-wrap: wrap;
      }
      .tiles > * {
        flex: 1 1 0;
        overflow-wrap: normal;
      }
    `,
    withWideBar(css`
      .wide-bar {
        display: none;
      }
    `),
  ];

  private button(action: Action, look: string): TemplateResult {
    const { label, note, picture, place } = action;
    return html`<button
      class="${look} ${place?.[0]}"
      aria-label=${label()}
      aria-description=${note?.() ?? nothing}
      @click=${() => press(this, action)}
    >
      ${picture ? illustration(picture) : icon(action.icon)}
      ${note ? html`<span class="grow">${label()}<span class="soft">${note()}</span></span>` : label()}
    </button>`;
  }

  override render(): TemplateResult {
    const forGame = this.actions.filter((action) => !isPlace(action));
    return html`<div class="group" role="group" aria-label=${msg('This game')}>
        ${forGame.map((action) => this.button(action, 'row'))}
      </div>
      <div class="tiles">
        ${this.actions.filter(isPlace).map((action) => this.button(action, 'button'))}
      </div>`;
  }
}
