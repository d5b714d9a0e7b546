import { localized } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';

export interface Question<Choice> {
  readonly heading: () => string;
  readonly text: () => string;
  readonly note?: () => readonly string[];
  /** The first is the main one, and is shown last. */
  readonly choices: readonly (readonly [Choice, () => string])[];
  /** The label of a button that makes no choice. */
  readonly cancel?: () => string;
  /** The cards are covered until it is answered. */
  readonly coversCards?: true;
}

/** A question with a button for each answer. Sends `choose` and `close-panel`. */
@customElement('question-panel')
@localized()
export class QuestionPanel extends LitElement {
  @property({ attribute: false }) question?: Question<unknown>;

  static override styles = [
    panelStyles,
    css`
      p {
        text-align: center;
        text-wrap: balance;
      }
      .actions > * {
        min-width: min(7rem, 100%);
        padding-inline: var(--space-2);
      }
    `,
  ];

  /** With only one way on, as from Pause, Enter takes it. */
  override firstUpdated(): void {
    const [only, other] = this.renderRoot.querySelectorAll('button');
    if (!other) only?.focus();
  }

  override render(): TemplateResult | typeof nothing {
    if (!this.question) return nothing;
    const { text, note, choices, cancel } = this.question;
    const close = (): void => emit(this, 'close-panel', null);
    return html`<p>${text()}</p>
      ${note?.().map((line) => html`<p class="soft">${line}</p>`)}
      <div class="actions">
        ${cancel ? html`<button class="button" @click=${close}>${cancel()}</button>` : nothing}
        ${choices
          .map(
            ([, label], index) =>
              html`<button
                class="button ${index === 0 ? 'primary' : ''}"
                @click=${() => emit(this, 'choose', { index })}
              >
                ${label()}
              </button>`,
          )
          .reverse()}
      </div>`;
  }
}

declare global {
  interface HTMLElementEventMap {
    choose: CustomEvent<{ index: number }>;
  }
}
