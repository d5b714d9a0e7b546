import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baseStyles } from './base-styles.ts';
import { ACTIONS, icon, PANELS, run, type Button } from './buttons.ts';
import type { Action } from './events.ts';

const CHEVRON = 'M7 14l5-5 5 5';

/** The five that a phone shows. What ends a game is not beside Undo. */
const ESSENTIAL: readonly Button[] = [
  PANELS.menu,
  ACTIONS['new-game'],
  ACTIONS.hint,
  ACTIONS.undo,
  ACTIONS.redo,
];
const ALL: readonly Button[] = [
  ...ESSENTIAL.slice(0, 2),
  ACTIONS.restart,
  ACTIONS.daily,
  ...ESSENTIAL.slice(2),
  PANELS.statistics,
  PANELS.share,
  PANELS.settings,
  PANELS.help,
];

/** The main buttons. Sends `game-action` and `open-panel`. */
@customElement('action-bar')
@localized()
export class ActionBar extends LitElement {
  @property({ attribute: false }) unavailable: readonly Action[] = [];

  static override styles = [
    baseStyles,
    css`
      nav {
        display: flex;
        flex-direction: inherit;
        justify-content: center;
        flex: 1;
        min-width: 0;
      }
      button {
        display: grid;
        flex: 1 1 auto;
        place-content: center;
        justify-items: center;
        gap: 2px;
        min-width: 44px;
        min-height: 44px;
        max-width: 7rem;
        padding: 6px 2px;
        border-radius: var(--radius);
        font-size: min(clamp(0.6875rem, 3.4vw, 0.75rem), 4.8vmin);
        font-weight: 550;
        line-height: 1.15;
        overflow-wrap: anywhere;
        outline-offset: -3px !important;
      }
      /* New game and the way to choose one are two halves of one button. */
      .split {
        display: flex;
        flex: 1 1 auto;
        flex-direction: inherit;
        min-width: min(88px, 100%);
        max-width: 12rem;
        border-radius: var(--radius);
        background: #ffffff14;
      }
      .split .choose {
        flex: none;
        padding: 6px 1.4vmin;
        background: linear-gradient(#fff4, #fff4) left / 1px 56% no-repeat;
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
      @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
        .split .choose {
          background: linear-gradient(#fff4, #fff4) top / 56% 1px no-repeat;
        }
      }
      @media (min-width: 80em) and (min-height: 501px) {
        .choose .icon {
          rotate: 180deg;
        }
      }
      @media (min-width: 60em) and (min-height: 501px) {
        .extra {
          display: grid;
        }
        button {
          min-width: clamp(3rem, 6vw, 4rem);
          padding-inline: clamp(2px, 3vw - 22px, 10px);
        }
      }
    `,
  ];

  // aria-disabled, because a button that becomes `disabled` under the keyboard drops the focus.
  private button(button: Button): TemplateResult {
    const isOff = this.unavailable.some((action) => action === button.action);
    return html`<button
      class=${ESSENTIAL.includes(button) ? '' : 'extra'}
      aria-disabled=${isOff}
      @click=${() => isOff || run(this, button)}
    >
      ${icon(button.icon)}${(button.short ?? button.label)()}
    </button>`;
  }

  private newGame(): TemplateResult {
    const label = PANELS.play.label();
    return html`<div class="split">
      ${this.button(ACTIONS['new-game'])}
      <button
        class="choose"
        aria-label=${label}
        aria-haspopup="dialog"
        @click=${() => run(this, PANELS.play)}
      >
        ${icon(CHEVRON)}${msg('Choose', { desc: 'Short for “Choose a game”, in 44 pixels' })}
      </button>
    </div>`;
  }

  override render(): TemplateResult {
    const buttons = ALL.map((each) =>
      each.action === 'new-game' ? this.newGame() : this.button(each),
    );
    return html`<nav aria-label=${msg('Actions')}>${buttons}</nav>`;
  }
}
