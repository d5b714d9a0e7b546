import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { baseStyles } from './base-styles.ts';
import { ACTIONS, icon, run } from './buttons.ts';

/**
 * The quiet way in to today's Daily deal, with the streak. Set `crowded` beside six figures.
 *
 * @fires game-action - `daily`
 */
@customElement('daily-offer')
@localized()
export class DailyOffer extends LitElement {
  @property({ attribute: false }) streak = 0;

  static override styles = [
    baseStyles,
    css`
      button {
        min-width: 44px;
        min-height: 44px;
        padding: 0 var(--space-2);
        border-radius: var(--radius);
        color: var(--lift);
        outline-offset: -3px !important;
      }
      small {
        display: block;
        color: var(--on-table-soft);
        font-size: 0.75rem;
      }
      b {
        display: flex;
        align-items: center;
        justify-content: center;
        gap: 3px;
        font-size: clamp(0.9375rem, 4.6vw, 1.0625rem);
      }
      .icon {
        width: 1.15em;
        height: 1.2em;
      }
      /* A narrow screen has no room for the offer beside six figures. Menu has the Daily too. */
      @media (max-width: 28em) {
        :host([crowded]) {
          display: none;
        }
      }
      @media (max-width: 24em) {
        button {
          padding: 0;
        }
        small {
          display: none;
        }
      }
      @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
        button {
          display: flex;
          align-items: center;
          gap: 6px;
          min-height: 26px;
        }
        small {
          font-size: min(0.75rem, 4.3vh);
        }
        b {
          font-size: min(0.875rem, 5vh);
        }
      }
    `,
  ];

  override render(): TemplateResult {
    const { streak } = this;
    const label = streak > 0 ? msg(str`Today’s Daily, streak ${streak}`) : msg('Today’s Daily');
    return html`<button aria-label=${label} @click=${() => run(this, ACTIONS.daily)}>
      <small>${msg('Daily')}</small>
      <b>${icon(ACTIONS.daily.icon)}${streak || nothing}</b>
    </button>`;
  }
}
