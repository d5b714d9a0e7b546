import { localized, msg } from '@lit/localize';
import { css, html, LitElement, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { addressOf, copyText, hasShareSheet, openShareSheet } from '../../platform/share.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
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
  /** A `result` and an `answer` are copied with their words. */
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
          ({ label, picture, press }, index) => html`
            <button class="button ${index === 0 ? 'primary' : ''}" @click=${press}>
              ${icon(ICONS[picture])}${label}
            </button>
          `,
        )}
      </div>
      ${remarkLine(this.remark)}
    `;
  }

  private buttons(): { label: string; picture: 'share' | 'copy'; press: () => unknown }[] {
    const [send, copy] = {
      link: [msg('Share link'), msg('Copy link')],
      result: [msg('Share result'), msg('Copy result')],
      answer: [msg('Send answer'), msg('Copy answer')],
    }[this.kind];
    const copying = { label: copy, picture: 'copy', press: () => this.copy() } as const;
    return hasShareSheet()
      ? [{ label: send, picture: 'share', press: () => this.send() }, copying]
      : [copying];
  }

  private get message(): string {
    return `${this.text}\n${addressOf(this.link)}`;
  }

  /** The link goes in the text, since some share sheets and apps take only the text. */
  private async send(): Promise<void> {
    if ((await openShareSheet({ text: this.message })) === 'failed') await this.copy();
  }

  private async copy(): Promise<void> {
    const withText = this.kind !== 'link';
    if ((await copyText(withText ? this.message : addressOf(this.link))) === 'copied') {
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
    `,
  ];
}
