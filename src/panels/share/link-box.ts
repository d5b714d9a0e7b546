import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addressOf, copyText, hasShareSheet, shareAddress } from '../../platform/share.ts';
import type { Share } from '../../records/shares.ts';
import { invitation } from '../../text/records.ts';
import { noticeLine, noticeStyles, tell, type Notice } from '../shared/notice.ts';
import { panelStyles } from '../shared/panel-styles.ts';
import { icon } from '../shared/parts.ts';

declare global {
  interface HTMLElementTagNameMap {
    'link-box': LinkBox;
  }
}

/**
 * A link in plain sight, with buttons to send it.
 *
 * @fires announce
 */
@localized()
@customElement('link-box')
export class LinkBox extends LitElement {
  @property({ attribute: false }) share?: Share;
  /** Leaves out the Share button, for a parent that has its own. */
  @property({ type: Boolean, attribute: 'copy-only' }) copyOnly = false;
  @property({ attribute: false }) notice?: Notice;

  /** Opens the share sheet, or copies the link where there is none. */
  async send(): Promise<void> {
    if (!this.share) return;
    const outcome = await shareAddress(addressOf(this.share.link), invitation(this.share));
    if (outcome === 'copied' || outcome === 'failed') await this.report(outcome);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('share')) this.notice = undefined;
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.share) return nothing;
    const address = addressOf(this.share.link);
    const canSend = hasShareSheet() && !this.copyOnly;
    return html`
      <input
        class="field"
        readonly
        aria-label=${msg('Link')}
        .value=${address}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      <div class="actions">
        <button class="button primary" ?hidden=${!canSend} @click=${this.send}>
          ${icon('share')}${msg('Share link')}
        </button>
        <button
          class="button ${canSend ? '' : 'primary'}"
          @click=${async () => this.report(await copyText(address))}
        >
          ${icon('copy')}${msg('Copy link')}
        </button>
      </div>
      ${noticeLine(this.notice)}
    `;
  }

  private async report(outcome: 'copied' | 'failed'): Promise<void> {
    if (outcome === 'copied') return tell(this, { text: msg('Link copied.') });
    const text = msg('The link could not be copied. It is selected, so you can copy it yourself.');
    await tell(this, { text, isProblem: true });
    this.renderRoot.querySelector('input')?.focus();
  }

  static override styles = [
    panelStyles,
    noticeStyles,
    css`
      input {
        text-overflow: ellipsis;
      }
    `,
  ];
}
