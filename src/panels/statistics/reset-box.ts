import { localized, msg } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Reset } from '../../records/result.ts';
import { emit } from '../../elements/events.ts';
import { panelStyles } from '../shared/panel-styles.ts';
import { partStyles } from '../shared/parts.ts';

declare global {
  interface HTMLElementEventMap {
    'reset-records': CustomEvent<{ of: Reset['of'] }>;
  }
}

/**
 * The two resets. Each asks first, and offers a backup.
 *
 * @fires reset-records
 * @fires save-backup
 */
@localized()
@customElement('reset-box')
export class ResetBox extends LitElement {
  @state() private asking?: Reset['of'];

  protected override render(): TemplateResult {
    return this.asking
      ? this.question(this.asking)
      : html`
          <div class="actions">
            <button id="statistics" class="button danger" @click=${() => this.ask('statistics')}>
              ${msg('Reset statistics')}
            </button>
            <button id="bank" class="button danger" @click=${() => this.ask('bank')}>
              ${msg('Reset the bank')}
            </button>
          </div>
        `;
  }

  private question(of: Reset['of']): TemplateResult {
    const confirm = (): void => {
      emit(this, 'reset-records', { of });
      void this.show(undefined, of);
    };
    const question = {
      statistics: msg(
        'Reset the statistics, scoreboard and history for all games? The Daily calendar, achievements and Vegas bank stay. Only a backup from before can undo this.',
      ),
      bank: msg(
        'Set the Vegas bank back to 0? All other records stay. Only a backup from before can undo this.',
      ),
    }[of];
    return html`
      <div class="card" role="group" aria-labelledby="question">
        <p id="question">${question}</p>
        <button class="button" @click=${() => emit(this, 'save-backup', null)}>
          ${msg('Save a backup first')}
        </button>
        <div class="actions">
          <button id="cancel" class="button" @click=${() => this.show(undefined, of)}>
            ${msg('Cancel')}
          </button>
          <button class="button danger" @click=${confirm}>
            ${msg('Reset', { desc: 'A button' })}
          </button>
        </div>
      </div>
    `;
  }

  private ask(of: Reset['of']): Promise<void> {
    return this.show(of, 'cancel');
  }

  private async show(asking: Reset['of'] | undefined, focusId: string): Promise<void> {
    this.asking = asking;
    await this.updateComplete;
    this.shadowRoot?.getElementById(focusId)?.focus();
    this.scrollIntoView({ block: 'nearest' });
  }

  static override styles = [panelStyles, partStyles];
}
