import { press } from '../../app/actions.ts';
import { SHARE } from '../friends/index.ts';
import { playText } from '../open-deal/index.ts';
import { REVIEW } from '../review/index.ts';
import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { dealOnly, makeLink } from '../../engine/link.ts';
import { MEASURES, type Measure } from '../../records/bests.ts';
import type { Placed } from '../../records/log.ts';
import { isUnaided, linkOf } from '../../records/result.ts';
import { gameOf } from '../../records/ended-game.ts';
import { formatDate, formatNumber, nameDaily } from '../../text/format.ts';
import { describeMeasure, ruleNames } from '../../text/records.ts';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { partStyles } from '../../ui/parts.ts';
import { resultListStyles } from './result-list-styles.ts';

const PAGE = 20;
const PODIUM = ['gold', 'silver', 'bronze'];

function tagsOf(result: Placed): string[] {
  const isWin = result.kind === 'win';
  return [
    result.daily ? nameDaily(result.daily) : '',
    isWin && isUnaided(result) ? msg('Without help') : '',
    isWin && result.replay ? msg('Not the first try') : '',
  ].filter(Boolean);
}

declare global {
  interface HTMLElementEventMap {
    'log-wanted': CustomEvent<null>;
  }
}

/**
 * Finished games. A row opens to show what can be done with it.
 *
 * @fires log-wanted - The next page lies beyond `results`.
 */
@localized()
@customElement('result-list')
export class ResultList extends LitElement {
  @property({ attribute: false }) results: readonly Placed[] = [];
  /** How many there are, if `results` has only the first of them. */
  @property({ attribute: false }) total = 0;
  /** Numbers the rows, and leads each with this measure. */
  @property({ attribute: false }) rankedBy?: Measure;

  @state() private shown = PAGE;
  @state() private opened?: string;

  protected override render(): TemplateResult {
    const rows = this.results.slice(0, this.shown);
    return html`
      <ol class="group">
        ${repeat(
          rows,
          ({ id }) => id,
          (result, index) => this.row(result, index),
        )}
      </ol>
      <button
        class="button"
        ?hidden=${rows.length >= Math.max(this.total, this.results.length)}
        @click=${this.showMore}
      >
        ${msg('Show more')}
      </button>
    `;
  }

  private row(result: Placed, index: number): TemplateResult {
    const isOpen = result.id === this.opened;
    const isWin = result.kind === 'win';
    const outcome = isWin
      ? msg('Won', { id: 'game-won', desc: 'How one game ended' })
      : msg('Lost', { desc: 'How one game ended' });
    const by = this.rankedBy;
    const place = result.replay ? '–' : formatNumber(index + 1);
    const measures = MEASURES.filter((measure) => measure !== by);
    const deal = String(result.deal);
    const rules = ruleNames(result.rules)
      .map((name) => name.replaceAll(' ', '\u00a0'))
      .join(' · ');
    return html`
      <li>
        <button
          class="row"
          aria-expanded=${isOpen}
          @click=${() => (this.opened = isOpen ? undefined : result.id)}
        >
          <span class="mark ${by ? (!result.replay && PODIUM.at(index)) || '' : result.kind}">
            ${by ? place : icon(isWin ? ICONS.tick : ICONS.dash)}
          </span>
          <span class="grow">
            <span class="lead">
              <b class="display">${by ? describeMeasure(by, result) : outcome}</b>
              <span class="soft">${formatDate(result.date)}</span>
            </span>
            <span class="soft">
              ${measures.map((measure) => describeMeasure(measure, result)).join(' · ')}
            </span>
            <span class="soft">
              <span class="deal">${msg(str`Deal ${deal}`)} · </span>${rules}
            </span>
            ${tagsOf(result).map((tag) => html`<span class="tag">${tag}</span> `)}
          </span>
          ${icon(ICONS.forward)}
        </button>
        ${isOpen ? this.actions(result) : nothing}
      </li>
    `;
  }

  private actions(result: Placed): TemplateResult {
    const link = linkOf(result);
    const game = gameOf(result);
    const share = (): void => press(this, { ...SHARE, game });
    const playAgain = (): void => press(this, playText(makeLink(dealOnly(link))));
    const review = (): void => press(this, { ...REVIEW, game });
    return html`
      <div class="more">
        <div class="actions">
          <button class="button" @click=${playAgain}>${msg('Play this deal')}</button>
          <button class="button" ?hidden=${!game || result.line === ''} @click=${review}>
            ${msg('Review')}
          </button>
          <button class="button" ?hidden=${!game} @click=${share}>${msg('Share')}</button>
        </div>
      </div>
    `;
  }

  private async showMore(): Promise<void> {
    const first = this.shown;
    this.shown += PAGE;
    if (this.shown >= this.results.length) emit(this, 'log-wanted', null);
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('.row')[first]?.focus();
  }

  static override styles = [panelStyles, partStyles, resultListStyles];
}
