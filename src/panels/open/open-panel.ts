import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Problem } from '../../engine/problems.ts';
import { describeProblem } from '../../text/problems.ts';
import { emit } from '../../elements/events.ts';
import { panelStyles } from '../shared/panel-styles.ts';

/** A box for a deal number, a link or board text. Sends `open-game`. */
@customElement('paste-panel')
@localized()
export class PastePanel extends LitElement {
  /** Says what is wrong with some text, so that it can be put right without typing it again. */
  @property({ attribute: false }) check?: (text: string) => Problem | undefined;
  @state() private problem?: Problem;

  static override styles = [
    panelStyles,
    css`
      textarea {
        resize: none;
      }
      .problem:empty {
        margin-top: calc(var(--space-3) * -1);
      }
    `,
  ];

  override firstUpdated(): void {
    this.renderRoot.querySelector('textarea')?.focus();
  }

  private submit(): void {
    const text = this.renderRoot.querySelector('textarea')?.value ?? '';
    this.problem = this.check?.(text);
    if (!this.problem) emit(this, 'open-game', { text });
  }

  /** Enter opens a number or a link, and starts a new line in board text. */
  private onKey(event: KeyboardEvent): void {
    const isBoard = /\n|^\s*(talon|foundations)/i.test((event.target as HTMLTextAreaElement).value);
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || isBoard) return;
    event.preventDefault();
    this.submit();
  }

  override render(): TemplateResult {
    return html`<label for="text">${msg('Deal number, link or board text')}</label>
      <textarea
        id="text"
        class="field"
        rows="3"
        autocapitalize="off"
        autocomplete="off"
        spellcheck="false"
        enterkeyhint="go"
        aria-describedby="problem"
        aria-invalid=${this.problem !== undefined}
        @keydown=${this.onKey}
        @input=${() => (this.problem = undefined)}
      ></textarea>
      <p id="problem" class="problem" role="alert">
        ${this.problem && describeProblem(this.problem)}
      </p>
      <p class="soft">
        ${msg('Deals are numbered from 1 to 999,999,999. Not all of them can be won.')}
      </p>
      <button class="button primary" @click=${this.submit}>${msg('Play')}</button>`;
  }
}
