import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_LINK_MOVES } from '../../engine/link.ts';
import { copyText } from '../../platform/share.ts';
import type { Share } from '../../records/shares.ts';
import { formatNumber } from '../../text/format.ts';
import { describeRules } from '../../text/records.ts';
import { noticeLine, noticeStyles, tell, type Notice } from '../shared/notice.ts';
import { controlStyles, segments } from '../shared/controls.ts';
import { panelStyles } from '../shared/panel-styles.ts';
import { icon } from '../shared/parts.ts';
import './link-box.ts';

const wording = (kind: Share['kind']): string[] =>
  ({
    deal: [msg('The deal'), msg('Your friend gets the same cards, from the start.')],
    position: [msg('This position'), msg('Your friend goes on from where you are, as practice.')],
    challenge: [
      msg('My win'),
      msg('A challenge: your friend can watch your win, or play the same deal and compare.'),
    ],
  })[kind];

/**
 * Passes on the game on the table, as a link or as board text.
 *
 * @fires announce
 */
@localized()
@customElement('share-panel')
export class SharePanel extends LitElement {
  /** Empty for a game from board text. */
  @property({ attribute: false }) shares: readonly Share[] = [];
  @property({ type: Number }) moves = 0;
  @property() board = '';
  @property({ attribute: false }) notice?: Notice;

  @state() private chosen?: Share['kind'];

  protected override render(): TemplateResult {
    const share = this.shares.find(({ kind }) => kind === this.chosen) ?? this.shares.at(0);
    return html`
      ${
        share
          ? this.links(share)
          : html`<p>${msg('This game began from board text, so it has no link.')}</p>`
      }
      <h3>${msg('Board text')}</h3>
      <p class="soft">
        ${msg('For this game or another solver to read. It gives away the face-down cards.')}
      </p>
      <button class="button" @click=${this.copyBoard}>
        ${icon('copy')}${msg('Copy the board as text')}
      </button>
      ${noticeLine(this.notice)}
      <textarea
        class="field"
        rows="10"
        readonly
        aria-label=${msg('Board text')}
        ?hidden=${!this.notice?.isProblem}
        .value=${this.board}
      ></textarea>
    `;
  }

  private links(share: Share): TemplateResult {
    const { start, rules } = share.link.record;
    const [deal, limit] = [String(start), formatNumber(MAX_LINK_MOVES)];
    const choice = segments({
      name: 'share',
      label: msg('What to share'),
      value: share.kind,
      options: this.shares.map(({ kind }) => [kind, wording(kind)[0]] as const),
      change: (kind) => (this.chosen = kind),
    });
    return html`
      <p class="group row">
        <span class="grow">
          <b>${msg(str`Deal ${deal}`)}</b>
          <span class="soft">${describeRules(rules)}</span>
        </span>
      </p>
      ${this.shares.length > 1 ? choice : nothing}
      <p class="soft">${wording(share.kind)[1]}</p>
      <p class="soft" ?hidden=${this.moves <= MAX_LINK_MOVES}>
        ${msg(str`A link holds ${limit} moves at most, so only the deal can be shared.`)}
      </p>
      <link-box .share=${share}></link-box>
    `;
  }

  private async copyBoard(): Promise<void> {
    if ((await copyText(`${this.board}\n`)) === 'copied') {
      return tell(this, { text: msg('Board copied.') });
    }
    const text = msg('The board could not be copied. It is selected, so you can copy it yourself.');
    await tell(this, { text, isProblem: true });
    const field = this.renderRoot.querySelector('textarea');
    field?.focus();
    field?.select();
  }

  static override styles = [
    panelStyles,
    noticeStyles,
    controlStyles,
    css`
      textarea.field {
        font-family: ui-monospace, monospace;
        font-size: 0.875rem;
        resize: none;
      }
    `,
  ];
}
