import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { makeSharedLink, MAX_LINK_MOVES, withEndMarks } from '../../engine/link.ts';
import { cleanName, makeShortLink } from '../../engine/short-link.ts';
import { saveFile } from '../../platform/files.ts';
import { canShareFile, openShareSheet } from '../../platform/share.ts';
import type { Post, Share, Stretch } from './shares.ts';
import { formatNumber } from '../../text/format.ts';
import { describeRules } from '../../text/records.ts';
import { describeDeal, invitation, postText, squaresOf } from './share-words.ts';
import { controlStyles, segments } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { remarkLine, remarkStyles, showRemark, type Remark } from '../../ui/remark.ts';
import './link-box.ts';
import { answerBox, nameField, signingStyles } from './signing.ts';
import { describeOutcome } from './words.ts';
import { emit } from '../../ui/events.ts';
import { PICTURE, SQUARE_COLOURS } from './picture.ts';

declare global {
  interface HTMLElementEventMap {
    'copy-board': CustomEvent<{ of: 'deal' | 'position' }>;
  }
}

export const copyBoardLabel = (): string => msg('Copy the board as text');

const shareName = (kind: Share['kind']): string =>
  ({
    deal: msg('The deal'),
    position: msg('My game so far'),
    challenge: msg('My win'),
    answer: msg('My answer'),
  })[kind];

const square = (stretch: Stretch): TemplateResult =>
  html`<svg class="square" viewBox="0 0 14 14" aria-hidden="true">
    <rect x="0.5" y="0.5" width="13" height="13" rx="3" fill=${SQUARE_COLOURS[stretch]} />
  </svg>`;

/** The text as it will be sent. Its squares are drawn, since not every device has their glyphs. */
function preview(post: Post, text: string): TemplateResult {
  const [before, ...after] = text.split(squaresOf(post));
  const names: [Stretch, string][] = [
    ['stock', msg('Stock')],
    ['columns', msg('Columns')],
    ['foundations', msg('Foundations')],
  ];
  return html`
    <div class="post">
      <p>${before.trim()}</p>
      <p class="squares">${post.stretches.map(square)}</p>
      <p>${after.join(squaresOf(post)).trim()}</p>
    </div>
    <p class="soft">
      ${msg('The squares show where your moves went, from first to last:')}
      ${names.map(([stretch, name]) => html`<span class="key">${square(stretch)} ${name}</span> `)}
    </p>
  `;
}

/**
 * Passes on a game: a win as a result and a challenge, any other as a link or as board text.
 *
 * @fires announce
 * @fires copy-board
 * @fires settings-change
 */
@localized()
@customElement('share-panel')
export class SharePanel extends LitElement {
  /** Empty for a game from board text. */
  @property({ attribute: false }) shares: readonly Share[] = [];
  @property({ type: Number }) moves = 0;
  /** The number of the puzzle that the game is, if it has one. */
  @property({ type: Number }) puzzle?: number;
  /** The same for a step of the Journey. */
  @property({ type: Number }) step?: number;
  @property() name = '';
  /** A practice win need not be the player's own, so it is not signed. */
  @property({ type: Boolean }) isPractice = false;
  @property({ attribute: false }) post?: Post;
  @property({ attribute: false }) picture?: { readonly file: File; readonly address: string };
  @property({ attribute: false }) remark?: Remark;

  @state() private board = '';
  @state() private chosen?: Share['kind'];

  protected override render(): TemplateResult {
    const share = this.shares.find(({ kind }) => kind === this.chosen) ?? this.shares.at(0);
    if (this.puzzle) return html`${this.puzzleLink(this.puzzle)} ${this.boardText('position')}`;
    if (this.step) return this.stepLink(this.step);
    if (!share)
      return html`<p>${msg('This game began from board text, so it has no link.')}</p>
        ${this.boardText('position')}`;
    const choice = segments({
      name: 'share',
      label: msg('What to share'),
      value: share.kind,
      options: this.shares.map(({ kind }) => [kind, shareName(kind)] as const),
      change: (kind) => (this.chosen = kind),
    });
    return html`${this.shares.length > 1 ? choice : nothing} ${this.body(share)}`;
  }

  private body(share: Share): TemplateResult {
    if (share.kind === 'challenge') return html`${this.post && this.result(this.post)}`;
    if (share.kind !== 'answer') return html`${this.link(share)} ${this.boardText(share.kind)}`;
    return html`
      <p class="group row">
        <span class="grow">
          <b>${describeOutcome(share.outcome, share.friend)}</b>
          <span class="soft">${describeDeal(share.link)}</span>
        </span>
      </p>
      <p class="soft">${msg('Your friend sees both results.')}</p>
      ${answerBox(this, share.link, share.outcome)}
    `;
  }

  private result(post: Post): TemplateResult {
    const link = { ...post.link, name: this.isPractice ? undefined : cleanName(this.name) };
    const text = postText({ ...post, link });
    const { picture } = this;
    const canShare = picture && canShareFile(picture.file);
    return html`
      ${preview(post, text)} ${this.isPractice ? nothing : nameField(this)}
      <link-box kind="result" .link=${makeShortLink(link)} .text=${text}></link-box>
      <div class="picture">
        ${picture ? html`<img src=${picture.address} alt=${msg('Your result as a picture')} />` : nothing}
      </div>
      <button class="button" ?disabled=${!picture} @click=${this.sendPicture}>
        ${icon(canShare ? ICONS.share : ICONS.save)}${canShare ? msg('Share picture') : msg('Save picture')}
      </button>
    `;
  }

  private link(share: Share): TemplateResult {
    const limit = formatNumber(MAX_LINK_MOVES);
    return html`
      <p class="group row">
        <span class="grow">
          <b>${describeDeal(share.link)}</b>
          <span class="soft">${describeRules(share.link.record.rules)}</span>
        </span>
      </p>
      <p class="soft">
        ${share.kind === 'position' ? msg('Your friend goes on from where you are, as practice.') : msg('Your friend gets the same cards, from the start.')}
      </p>
      <p class="soft" ?hidden=${this.moves <= MAX_LINK_MOVES}>
        ${msg(str`A link holds ${limit} moves at most, so only the deal can be shared.`)}
      </p>
      <link-box .link=${makeSharedLink(share.link)} .text=${invitation(share)}></link-box>
    `;
  }

  private puzzleLink(puzzle: number): TemplateResult {
    const number = String(puzzle);
    const text = msg(str`Can you solve Klondike puzzle ${number}?`);
    return html`
      <p class="group row">${text}</p>
      <link-box .link=${withEndMarks(`puzzle=${number}`)} .text=${text}></link-box>
    `;
  }

  private stepLink(step: number): TemplateResult {
    const text = msg(str`Can you do step ${step} of the Klondike Journey?`);
    return html`
      <p class="group row">${text}</p>
      <link-box .link=${withEndMarks(`journey=${step}`)} .text=${text}></link-box>
    `;
  }

  private boardText(of: 'deal' | 'position'): TemplateResult {
    return html`
      <h3>${msg('For other solitaire programs')}</h3>
      <p class="soft">${msg('The cards as text that they can read. It shows the hidden ones.')}</p>
      <button class="button" @click=${() => emit(this, 'copy-board', { of })}>
        ${icon(ICONS.copy)}${copyBoardLabel()}
      </button>
      ${remarkLine(this.remark)}
      <textarea
        class="field"
        rows="10"
        readonly
        aria-label=${msg('Board text')}
        ?hidden=${!this.remark?.isProblem}
        .value=${this.board}
      ></textarea>
    `;
  }

  private async sendPicture(): Promise<void> {
    if (!this.picture) return;
    const { file } = this.picture;
    const outcome = canShareFile(file) ? await openShareSheet({ files: [file] }) : 'failed';
    if (outcome === 'failed') await saveFile(file);
  }

  /** Shows a board that could not be copied, to copy by hand. */
  async showBoard(board: string): Promise<void> {
    this.board = board;
    const text = msg('The board could not be copied. It is selected, so you can copy it yourself.');
    await showRemark(this, { text, isProblem: true });
    const field = this.renderRoot.querySelector('textarea');
    field?.focus();
    field?.select();
  }

  static override styles = [
    panelStyles,
    remarkStyles,
    controlStyles,
    signingStyles,
    css`
      .post {
        padding: var(--space-3);
        border-radius: var(--radius);
        background: var(--surface-raised);
        font-size: 0.9375rem;
      }
      .post p {
        white-space: pre-line;
      }
      .squares {
        display: flex;
        gap: 3px;
        padding-block: 3px;
        font-size: 1.2em;
      }
      .key {
        margin-inline-end: var(--space-1);
        white-space: nowrap;
      }
      .square {
        width: 0.9em;
        height: 0.9em;
        stroke: #0005;
        vertical-align: -0.1em;
      }
      .picture {
        overflow: hidden;
        border-radius: var(--radius);
        background: var(--surface-raised);
        aspect-ratio: ${PICTURE.width / PICTURE.height};
      }
      img {
        display: block;
        width: 100%;
      }
      textarea.field {
        font-family: ui-monospace, monospace;
        font-size: 0.875rem;
        resize: none;
      }
    `,
  ];
}
