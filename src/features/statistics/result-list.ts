import { press } from '../../app/actions.ts';
import { SHARE } from '../friends/index.ts';
import { playText } from '../open-deal/index.ts';
import { REVIEW } from '../review/index.ts';
import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { makeLink } from '../../engine/link.ts';
import { MEASURES, type Measure } from '../../records/bests.ts';
import type { Placed } from '../../records/log.ts';
import { isUnaided, linkOf } from '../../records/result.ts';
import { dealOnly, gameOf } from '../../records/shares.ts';
import { formatDate, formatNumber, nameDaily } from '../../text/format.ts';
import { describeMeasure, describeRules } from '../../text/records.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, partStyles } from '../../ui/parts.ts';
import { resultListStyles } from './result-list-styles.ts';

const PAGE = 20;

function tagsOf(result: Placed): string[] {
  const isWin = result.kind === 'win';
  return [
    result.daily ? nameDaily(result.daily) : '',
    isWin && isUnaided(result) ? msg('Unaided') : '',
    isWin && result.replay ? msg('Replay', { desc: 'Marks a win on a deal played before' }) : '',
  ].filter(Boolean);
}

/** Finished games. A row opens to show what can be done with it. */
@localized()
@customElement('result-list')
export class ResultList extends LitElement {
  @property({ attribute: false }) results: readonly Placed[] = [];
  /** Numbers the rows, and leads each with this measure. */
  @property({ attribute: false }) rankedBy?: Measure;

  @state() private shown = PAGE;
  @state() private opened?: string;

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('results')) this.shown = PAGE;
  }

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
      <button class="button" ?hidden=${rows.length === this.results.length} @click=${this.showMore}>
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
    return html`
      <li>
        <button
          class="row"
          aria-expanded=${isOpen}
          @click=${() => (this.opened = isOpen ? undefined : result.id)}
        >
          <span class="mark ${(by ? index < 3 && !result.replay : isWin) ? 'bright' : ''}">
            ${by ? place : icon(isWin ? 'tick' : 'cross')}
          </span>
          <span class="grow">
            <span class="lead">
              <b>${by ? describeMeasure(by, result) : outcome}</b>
              <span class="soft">${formatDate(result.date)}</span>
            </span>
            <span class="soft">
              ${measures.map((measure) => describeMeasure(measure, result)).join(' · ')}
            </span>
            <span class="soft">
              <span class="deal">${msg(str`Deal ${deal}`)} · </span>${describeRules(result.rules)}
            </span>
            ${tagsOf(result).map((tag) => html`<span class="tag">${tag}</span> `)}
          </span>
          ${icon('forward')}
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
          <button class="button" @click=${playAgain}>${msg('Play again')}</button>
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
    await this.updateComplete;
    this.renderRoot.querySelectorAll<HTMLElement>('.row')[first].focus();
  }

  static override styles = [panelStyles, partStyles, resultListStyles];
}
