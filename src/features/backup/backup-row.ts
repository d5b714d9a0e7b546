import { localized, msg, str } from '@lit/localize';
import { html, LitElement, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { press } from '../../app/actions.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { mayErase } from '../../platform/persistence.ts';
import { formatDate } from '../../text/format.ts';
import { illustration } from '../../ui/illustrations.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { BACKUP } from './index.ts';
import { readLastBackup } from './reminders.ts';

/** The way to Backup and restore, with how safe the records are. */
@localized()
@customElement('backup-row')
export class BackupRow extends LitElement {
  @state() private safety?: [last: LocalDate | undefined, mayBeErased: boolean];

  override connectedCallback(): void {
    super.connectedCallback();
    const last = readLastBackup().catch(() => undefined);
    void Promise.all([last, mayErase()]).then((both) => (this.safety = both));
  }

  private note(): string {
    if (!this.safety) return '';
    const [last, mayBeErased] = this.safety;
    const date = last && formatDate(last);
    const risk = mayBeErased
      ? msg('Your records are only in this browser, which may erase them.')
      : msg('Your records are only on this device.');
    return `${risk} ${date ? msg(str`Last backup: ${date}.`) : msg('No backup is on record.')}`;
  }

  protected override render(): TemplateResult {
    return html`
      <div class="group">
        <button
          class="row"
          aria-labelledby="name"
          aria-describedby="note"
          @click=${() => press(this, BACKUP)}
        >
          ${illustration('backup')}
          <span class="grow">
            <span id="name">${BACKUP.label()}</span>
            <span id="note" class="soft">${this.note()}</span>
          </span>
          ${icon(ICONS.forward)}
        </button>
      </div>
    `;
  }

  static override styles = panelStyles;
}
