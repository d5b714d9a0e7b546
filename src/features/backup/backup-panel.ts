import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { emit } from '../../ui/events.ts';
import { takeFile } from '../../ui/controls.ts';
import { illustration } from '../../ui/illustrations.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { remarkLine, remarkStyles, showRemark } from '../../ui/remark.ts';
import './restore-form.ts';
import type { Preview } from './restore-form.ts';
import type { Saving } from './saving.ts';

declare global {
  interface HTMLElementEventMap {
    'save-backup': CustomEvent<null>;
    'read-backup': CustomEvent<{ file: File }>;
  }
}

/**
 * Saves a backup, or takes one to restore.
 *
 * @fires save-backup
 * @fires read-backup
 */
@localized()
@customElement('backup-panel')
export class BackupPanel extends LitElement {
  /** Set while the player decides about a file. */
  @property({ attribute: false }) preview?: Preview;
  @property({ attribute: false }) remark?: Saving;

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.get('preview')) this.shadowRoot?.getElementById('restore')?.focus();
  }

  protected override render(): TemplateResult {
    // Another preview is another question, so the answers to the last do not carry over.
    const form = keyed(this.preview, html`<restore-form .preview=${this.preview}></restore-form>`);
    if (this.preview) return html`${remarkLine(this.remark)}${form}`;
    const chooseFile = (): void => this.renderRoot.querySelector('input')?.click();
    return html`
      ${illustration('backup')}
      <p>
        ${msg(
          'Your records are kept only on this device. A backup is one file with your results, settings, games under way and any photos that you put on the table.',
        )}
      </p>
      <button class="button primary" @click=${() => emit(this, 'save-backup', null)}>
        ${icon(ICONS.save)}${msg('Save a backup')}
      </button>
      <button id="restore" class="button" @click=${chooseFile}>
        ${icon(ICONS.open)}${msg('Restore from a backup')}
      </button>
      <input type="file" hidden @change=${this.onFile} />
      ${remarkLine(this.remark)} ${this.answers()}
      <p class="soft">
        ${msg(
          'Restoring shows what is in the file first, then adds it to what is here. No game is counted twice.',
        )}
      </p>
    `;
  }

  private answers(): TemplateResult | typeof nothing {
    const confirm = this.remark?.confirm;
    if (!confirm) return nothing;
    const answer = (hasArrived: boolean) => (): void => {
      this.renderRoot.querySelector('button')?.focus();
      void showRemark(this, confirm(hasArrived));
    };
    return html`<div class="actions">
      <button class="button" @click=${answer(true)}>${msg('Yes, it is there')}</button>
      <button class="button" @click=${answer(false)}>${msg('No')}</button>
    </div>`;
  }

  private onFile(event: Event): void {
    const file = takeFile(event);
    if (file) emit(this, 'read-backup', { file });
  }

  static override styles = [
    panelStyles,
    remarkStyles,
    css`
      .illustration {
        justify-self: center;
        width: 4.5rem;
        height: 4.5rem;
      }
    `,
  ];
}
