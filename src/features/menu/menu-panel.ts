import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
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
    return html`<button class="${look} ${action.place?.[0]}" @click=${() => press(this, action)}>
      ${action.picture ? illustration(action.picture) : icon(action.icon)}${action.label()}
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
