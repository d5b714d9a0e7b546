import { localized, msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { emit } from '../../ui/events.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { streakOn } from '../../records/daily.ts';
import type { Log, Placed } from '../../records/log.ts';
import { scoreboard, type Ranking } from '../../records/scoreboard.ts';
import { counted, tallyOf, type Filter } from '../../records/statistics.ts';
import type { Summary } from '../../records/summary.ts';
import { controlStyles } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { emptyState, partStyles } from '../../ui/parts.ts';
import { prizeStyles } from '../../ui/prizes.ts';
import { remarkLine, remarkStyles, type Remark } from '../../ui/remark.ts';
import { undoStyles } from '../../ui/undo-row.ts';
import '../achievements/for-sheets.ts';
import '../backup/for-sheets.ts';
import type { PlayFigures } from '../review/for-sheets.ts';
import { chartStyles, lineStyles } from './charts.ts';
import { describeFilter, isFiltered, rankingControls, ruleFilters } from './filters.ts';
import { overview, overviewStyles } from './overview.ts';
import { resetControls, resetStyles } from './resets.ts';
import './result-list.ts';
import { tabStyles } from './tab-styles.ts';

const TAB_ICONS = {
  overview: ICONS.chart,
  scoreboard: ICONS.trophy,
  history: ICONS.clock,
  achievements: ICONS.star,
} as const;
export type Tab = keyof typeof TAB_ICONS;
const TABS = Object.keys(TAB_ICONS) as Tab[];

const FUNNEL = 'M4 5h16l-6 7.5V19l-4-2v-4.5z';

const reading = (): TemplateResult => emptyState(ICONS.chart, msg('Reading your records…'));

declare global {
  interface HTMLElementEventMap {
    'recent-wanted': CustomEvent<null>;
  }
}

/**
 * The statistics, the scoreboard, the history and the achievements.
 *
 * @fires log-wanted - The scoreboard, a filter and old history need every result.
 * @fires recent-wanted
 * @fires reset-records
 * @fires undo-reset
 */
@localized()
@customElement('statistics-panel')
export class StatisticsPanel extends LitElement {
  /** Left out if storage cannot be read, when no figure would be true. */
  @property({ attribute: false }) summary?: Summary;
  @property({ attribute: false }) log?: Log;
  /** The last games, oldest first, with which the history begins. */
  @property({ attribute: false }) recent?: readonly Placed[];
  @property({ attribute: false }) play?: PlayFigures;
  @property() today: LocalDate = '';
  /** Says what of the log could not be read. */
  @property() warning = '';
  @property({ attribute: false }) remark?: Remark;

  @property({ attribute: false }) tab: Tab = 'overview';

  @state() private isFiltering = false;
  @state() private filter: Filter = {};
  @state() private ranking: Ranking = { by: 'score', period: 'all', unaidedOnly: false };

  private get needsLog(): boolean {
    return this.tab === 'scoreboard' || (this.tab !== 'achievements' && isFiltered(this.filter));
  }

  protected override updated(): void {
    if (this.log) return;
    if (this.needsLog) emit(this, 'log-wanted', null);
    else if (this.tab === 'history' && !this.recent) emit(this, 'recent-wanted', null);
  }

  protected override render(): TemplateResult {
    const warning = this.warning ? html`<p class="problem">${this.warning}</p>` : nothing;
    if (!this.summary) return this.warning ? html`${warning}` : reading();
    return html`
      <div role="tablist" aria-label=${msg('Statistics')} @keydown=${this.onTabKey}>
        ${TABS.map((tab) => this.tabButton(tab))}
      </div>
      ${warning}
      <div role="tabpanel" aria-labelledby=${this.tab} tabindex="0">
        ${this.filters(this.summary)} ${this.page(this.summary)}
      </div>
    `;
  }

  private tabButton(tab: Tab): TemplateResult {
    const name = {
      overview: msg('Overview'),
      scoreboard: msg('Scoreboard'),
      history: msg('History'),
      achievements: msg('Achievements'),
    }[tab];
    return html`
      <button
        id=${tab}
        role="tab"
        aria-selected=${tab === this.tab}
        tabindex=${tab === this.tab ? 0 : -1}
        @click=${() => (this.tab = tab)}
      >
        ${icon(TAB_ICONS[tab])}${name}
      </button>
    `;
  }

  private onTabKey(event: KeyboardEvent): void {
    const now = TABS.indexOf(this.tab);
    const next = { ArrowLeft: now - 1, ArrowRight: now + 1, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.tab = TABS[(next + TABS.length) % TABS.length];
    this.shadowRoot?.getElementById(this.tab)?.focus();
  }

  /** Says which games are shown, beside the one button that leads to every filter. */
  private filters({ tally }: Summary): TemplateResult | typeof nothing {
    if (this.tab === 'achievements' || tally.played === 0) return nothing;
    const ranking = this.tab === 'scoreboard' ? this.ranking : undefined;
    const controls = html`
      <div class="group">
        ${rankingControls(ranking, (next) => (this.ranking = next))}
        ${ruleFilters(this.filter, (next) => (this.filter = next))}
      </div>
    `;
    return html`
      <div class="shown">
        <span class="soft">${describeFilter(this.filter, ranking)}</span>
        <button
          class="button quiet"
          aria-expanded=${this.isFiltering}
          @click=${() => (this.isFiltering = !this.isFiltering)}
        >
          ${icon(FUNNEL)}${msg('Filter')}
        </button>
      </div>
      ${this.isFiltering ? controls : nothing}
    `;
  }

  private page(summary: Summary): TemplateResult {
    if (this.tab === 'achievements')
      return html`<achievement-list .achieved=${summary.achieved}></achievement-list>`;
    const { log, needsLog } = this;
    if (needsLog && !log) return reading();
    const results = log && counted(log, this.filter);
    if (this.tab === 'history') return this.history(results ?? this.recent, summary);
    if (this.tab === 'scoreboard') return this.scoreboard(results ?? []);
    const tally = needsLog && results ? tallyOf(results) : summary.tally;
    const dailyStreak = streakOn(summary.dailyRuns, this.today);
    return html`
      ${overview(tally, { bank: summary.bank, dailyStreak, play: needsLog ? undefined : this.play })}
      <h3>${msg('Your records')}</h3>
      <backup-row></backup-row>
      ${resetControls(this, summary)} ${remarkLine(this.remark)}
    `;
  }

  private history(results: readonly Placed[] | undefined, { tally }: Summary): TemplateResult {
    if (!results) return reading();
    if (results.length === 0)
      return emptyState(ICONS.clock, msg('Games that you win or give up will be listed here.'));
    const total = this.log ? results.length : tally.played;
    const list = html`<result-list .results=${results.toReversed()} .total=${total}></result-list>`;
    return html`${keyed(this.filter, list)}`;
  }

  private scoreboard(results: readonly Placed[]): TemplateResult {
    const wins = scoreboard(results, this.ranking, this.today);
    return wins.length > 0
      ? html`<result-list .results=${wins} .rankedBy=${this.ranking.by}></result-list>`
      : emptyState(ICONS.trophy, msg('No wins here yet.'));
  }

  static override styles = [
    panelStyles,
    controlStyles,
    partStyles,
    prizeStyles,
    overviewStyles,
    lineStyles,
    chartStyles,
    tabStyles,
    remarkStyles,
    undoStyles,
    resetStyles,
  ];
}
