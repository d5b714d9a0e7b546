import { localized, msg } from '@lit/localize';
import { css, html, LitElement, unsafeCSS, type CSSResult, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baseStyles } from '../../ui/base-styles.ts';
import { icon } from '../../ui/icons.ts';
import { actionsIn, press, type Action } from '../actions.ts';

/** Styles for where the bar has room for its `wide-bar` actions, which Menu then leaves out. */
export const withWideBar = ({ cssText }: CSSResult): CSSResult =>
  unsafeCSS(`@media (min-width: 60em) and (min-height: 501px) { ${cssText} }`);

/** The main buttons. Sends `game-action`. */
@customElement('action-bar')
@localized()
export class ActionBar extends LitElement {
  @property({ attribute: false }) actions: readonly Action[] = [];
  @property({ attribute: false }) disabled: readonly Action[] = [];

  static override styles = [
    baseStyles,
    css`
      nav {
        display: flex;
        flex: 1;
        flex-direction: inherit;
        justify-content: center;
        min-width: 0;
      }
      button {
        display: grid;
        flex: 1 1 0;
        place-content: center;
        justify-items: center;
        gap: 2px;
        max-width: calc(7 * var(--unit));
        min-height: 44px;
        padding: 0 1px;
        border-radius: var(--radius);
        font-size: var(--label);
        font-weight: 600;
        line-height: 1.15;
        white-space: nowrap;
        outline-offset: -3px !important;
      }
      .icon {
        width: calc(1.5 * var(--unit));
        height: calc(1.5 * var(--unit));
      }
      /* No fade: its frames would be made on the main thread, just as that has the action to show. */
      button:active {
        background-color: #fff3 !important;
      }
      button[aria-disabled='true'] {
        opacity: 0.45;
        background: none !important;
        cursor: default;
      }
      .extra {
        display: none;
      }
      @media (hover: hover) {
        button:hover {
          background-color: #ffffff1f !important;
        }
      }
    `,
    withWideBar(css`
      .extra {
        display: grid;
      }
      button {
        flex: none;
        min-width: calc(4 * var(--unit));
        padding-inline: 0.7em;
      }
    `),
  ];

  // aria-disabled, because a button that becomes `disabled` under the keyboard drops the focus.
  private button(action: Action): TemplateResult {
    return html`<button
      class=${action.place?.[0] === 'bar' ? '' : 'extra'}
      aria-disabled=${this.disabled.includes(action)}
      @click=${() => press(this, action)}
    >
      ${icon(action.icon)}${(action.short ?? action.label)()}
    </button>`;
  }

  override render(): TemplateResult {
    const buttons = actionsIn(this.actions, 'bar', 'wide-bar').map((each) => this.button(each));
    return html`<nav aria-label=${msg('Actions')}>${buttons}</nav>`;
  }
}
