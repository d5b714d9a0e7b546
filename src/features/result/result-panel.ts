import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { ifDefined } from 'lit/directives/if-defined.js';
import { press, type Action } from '../../app/actions.ts';
import type { Game } from '../../engine/game.ts';
import type { WinNews } from '../../records/summary.ts';
import { formatNumber } from '../../text/format.ts';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { figures, partStyles } from '../../ui/parts.ts';
import { medal, prizeStyles, stars } from '../../ui/prizes.ts';
import { achievementText } from '../achievements/for-sheets.ts';
import { comparisonRows, type Comparison } from './comparison.ts';
import type { Ending, Figure } from './ending.ts';
import { resultStyles } from './result-panel.styles.ts';
import { describeRecord } from './words.ts';

const COUNT = { duration: 1100, delay: 200, easing: 'ease-out', fill: 'both' } as const;
const QUIET_BUTTONS = 2;
/** More medals than this have no room for their names, which are then in Details. */
const MOST_NAMED = 4;

/**
 * The card at a win, a loss or a cash-out: the figures, what was earned, and one main button.
 *
 * @fires details-wanted - Details was opened.
 */
@customElement('result-panel')
@localized()
export class ResultPanel extends LitElement {
  static override styles = [panelStyles, partStyles, prizeStyles, resultStyles];

  @property({ attribute: false }) game?: Game;
  @property({ attribute: false }) ending?: Ending;
  @property({ attribute: false }) news?: WinNews;
  @property({ attribute: false }) comparison: Comparison = {};
  @state() private hasDetails = false;
  /** How far the score has counted up, from 0 to 1. */
  @state() private counted = 1;

  override connectedCallback(): void {
    super.connectedCallback();
    if (document.documentElement.hasAttribute('data-reduce-motion')) return;
    const count = this.animate(null, COUNT);
    const follow = (): void => {
      this.counted = count.effect?.getComputedTiming().progress ?? 1;
      if (this.counted < 1 && this.isConnected) requestAnimationFrame(follow);
    };
    follow();
    // A tap skips ahead.
    this.addEventListener('pointerdown', () => {
      for (const each of [count, ...(this.shadowRoot?.getAnimations() ?? [])]) each.finish();
    });
  }

  private toggleDetails(): void {
    this.hasDetails = !this.hasDetails;
    emit(this, 'details-wanted', null);
  }

  /** The game may be in no slot, so each action names it. */
  private button(action: Action, look: string): TemplateResult {
    const run = (): void => press(this, { game: this.game, ...action });
    return html`<button class="button ${look}" @click=${run}>${action.label()}</button>`;
  }

  private figure([label, value, stat]: Figure): TemplateResult {
    const measure = stat === 'hand' ? 'score' : stat;
    const isRecord = this.news?.records.some((each) => each === measure);
    const counts = typeof value !== 'string';
    return html`<div>
      <dt class="soft">
        ${label} ${isRecord ? html`<b class="record">${msg('Your best')}</b>` : nothing}
      </dt>
      <dd class="display" data-stat=${ifDefined(stat)}>${counts ? value(this.counted) : value}</dd>
    </div>`;
  }

  private stars(earned: number): TemplateResult {
    const count = formatNumber(earned);
    return html`<p role="img" aria-label=${msg(str`Stars: ${count} of 3`)}>${stars(earned)}</p>`;
  }

  private medals({ achievements }: WinNews): TemplateResult {
    const [count, areNamed] = [
      formatNumber(achievements.length),
      achievements.length <= MOST_NAMED,
    ];
    return html`<ul
        class="medals"
        aria-label=${msg('New achievements')}
        ?hidden=${!achievements.length}
      >
        ${achievements.map(
          (id, place) =>
            html`<li .style=${`--place:${place}`}>
              ${medal(id, true)}<span class=${areNamed ? '' : 'unseen'}
                >${achievementText(id)[0]}</span
              >
            </li>`,
        )}
      </ul>
      ${areNamed ? nothing : html`<p class="line">${msg(str`${count} new achievements`)}</p>`}`;
  }

  private details(game: Game, { caption, others }: Ending): TemplateResult {
    const { news } = this;
    const rows = comparisonRows(game, this.comparison);
    const more = others.slice(QUIET_BUTTONS);
    const earned = [
      ...(news?.records.map((measure) => describeRecord(measure, news.rules)) ?? []),
      ...(news?.achievements.map((id) => {
        const [name, task] = achievementText(id);
        return html`${medal(id, true)}<span><b>${name}</b>${task}</span>`;
      }) ?? []),
      ...(news?.replay
        ? [msg('You had played this deal before, so this win sets no record.')]
        : []),
    ];
    return html`<div class="details">
      <h3>${caption}</h3>
      ${rows.length > 0 ? figures('rows', rows) : nothing}
      <ul class="soft" ?hidden=${!earned.length}>
        ${earned.map((line) => html`<li>${line}</li>`)}
      </ul>
      <div class="actions" ?hidden=${!more.length}>
        ${more.map((each) => this.button(each, ''))}
      </div>
    </div>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { game, ending, news, hasDetails } = this;
    if (!game || !ending) return nothing;
    return html`<div class="outcome">
        ${ending.stars === undefined ? nothing : this.stars(ending.stars)}
        <dl class="figures" ?hidden=${!ending.figures.length}>
          ${ending.figures.map((each) => this.figure(each))}
        </dl>
        ${ending.remarks?.map((remark) => html`<p>${remark}</p>`)} ${ending.content}
        ${ending.lines.map((line) => html`<p class="line">${line}</p>`)}
        ${news && this.medals(news)}
      </div>
      <div class="onward">
        ${ending.main && this.button(ending.main, 'primary')}
        <div class="quietly">
          ${ending.others.slice(0, QUIET_BUTTONS).map((each) => this.button(each, 'quiet'))}
          <button class="button quiet" aria-expanded=${hasDetails} @click=${this.toggleDetails}>
            ${msg('Details')}${icon(ICONS.down)}
          </button>
        </div>
      </div>
      ${hasDetails ? this.details(game, ending) : nothing}`;
  }
}

declare global {
  interface HTMLElementEventMap {
    'details-wanted': CustomEvent<null>;
  }
}
