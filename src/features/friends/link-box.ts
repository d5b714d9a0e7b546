import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { addressOf, copyText, hasShareSheet, openShareSheet } from '../../platform/share.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon } from '../../ui/parts.ts';
import { remarkLine, remarkStyles, showRemark, type Remark } from '../../ui/remark.ts';

declare global {
  interface HTMLElementTagNameMap {
    'link-box': LinkBox;
  }
}

/**
 * Buttons that send a link, and the link itself to copy by hand.
 *
 * @fires announce
 */
@localized()
@customElement('link-box')
export class LinkBox extends LitElement {
  /** From after its `#`. */
  @property() link = '';
  /** The words that go with it. */
  @property() text = '';
  /** A `result` and an `answer` are copied with their words. An answer has only one button. */
  @property() kind: 'link' | 'result' | 'answer' = 'link';
  @property({ attribute: false }) remark?: Remark;

  @state() private hasFailed = false;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('link')) this.remark = undefined;
  }

  protected override render(): TemplateResult {
    return html`
      <input
        class="field"
        readonly
        aria-label=${msg('Link')}
        ?hidden=${this.kind === 'answer' && !this.hasFailed}
        .value=${addressOf(this.link)}
        @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
      />
      <div class="actions">
        ${this.buttons().map(
          ([label, picture, press], index) => html`
            <button class="button ${index === 0 ? 'primary' : ''}" @click=${press}>
              ${picture ? icon(picture) : nothing}${label}
            </button>
          `,
        )}
      </div>
      ${remarkLine(this.remark)}
    `;
  }

  private buttons(): [
    label: string,
    picture: 'share' | 'copy' | undefined,
    press: () => unknown,
  ][] {
    const send = (): unknown => this.send();
    if (this.kind === 'answer') return [[msg('Send answer'), 'share', send]];
    const isResult = this.kind === 'result';
    const buttons: ReturnType<LinkBox['buttons']> = [];
    if (hasShareSheet())
      buttons.push([isResult ? msg('Share result') : msg('Share link'), 'share', send]);
    if (isResult) buttons.push([msg('Copy result'), 'copy', () => this.copy(true)]);
    return [...buttons, [msg('Copy link'), isResult ? undefined : 'copy', () => this.copy(false)]];
  }

  /** Opens the share sheet, or copies where there is none that works. */
  private async send(): Promise<void> {
    const outcome = await openShareSheet({ url: addressOf(this.link), text: this.text });
    if (outcome === 'failed') await this.copy(this.kind !== 'link');
  }

  private async copy(withText: boolean): Promise<void> {
    const address = addressOf(this.link);
    if ((await copyText(withText ? `${this.text}\n${address}` : address)) === 'copied') {
      const text = withText ? msg('Copied. Paste it into a message.') : msg('Link copied.');
      return showRemark(this, { text });
    }
    this.hasFailed = true;
    const text = msg('The link could not be copied. It is selected, so you can copy it yourself.');
    await showRemark(this, { text, isProblem: true });
    this.renderRoot.querySelector('input')?.focus();
  }

  static override styles = [
    panelStyles,
    remarkStyles,
    css`
      input {
        text-overflow: ellipsis;
      }
      .primary:nth-last-child(3) {
        flex-basis: 100%;
      }
    `,
  ];
}
