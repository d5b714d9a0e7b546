import { BACKUP } from '../backup/index.ts';
import { localized, msg } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { press } from '../../app/actions.ts';
import { emit } from '../../ui/events.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { streakOn } from '../../records/daily.ts';
import type { Log } from '../../records/log.ts';
import { scoreboard, type Ranking } from '../../records/scoreboard.ts';
import { counted, tallyOf, type Filter } from '../../records/statistics.ts';
import type { Summary } from '../../records/summary.ts';
import { controlStyles } from '../../ui/controls.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { emptyState, icon, partStyles } from '../../ui/parts.ts';
import { remarkLine, remarkStyles, type Remark } from '../../ui/remark.ts';
import { undoStyles } from '../../ui/undo-row.ts';
import '../achievements/for-sheets.ts';
import { chartStyles, lineStyles } from './charts.ts';
import { filterStyles, rankingControls, ruleFilters } from './filters.ts';
import { overview } from './overview.ts';
import { resetControls, resetStyles } from './resets.ts';
import './result-list.ts';
import { tabStyles } from './tab-styles.ts';

const TAB_ICONS = {
  overview: 'chart',
  scoreboard: 'trophy',
  history: 'clock',
  achievements: 'star',
} as const;
type Tab = keyof typeof TAB_ICONS;
const TABS = Object.keys(TAB_ICONS) as Tab[];

const reading = (): TemplateResult => emptyState('chart', msg('Reading your records…'));

declare global {
  interface HTMLElementEventMap {
    'log-wanted': CustomEvent<null>;
  }
}

/**
 * The statistics, the scoreboard, the history and the achievements.
 *
 * @fires log-wanted - A list or a filter needs every result, which the first page does not.
 * @fires reset-records
 * @fires undo-reset
 */
@localized()
@customElement('statistics-panel')
export class StatisticsPanel extends LitElement {
  /** Left out if storage cannot be read, when no figure would be true. */
  @property({ attribute: false }) summary?: Summary;
  @property({ attribute: false }) log?: Log;
  @property() today: LocalDate = '';
  /** Says what of the log could not be read. */
  @property() warning = '';
  @property({ attribute: false }) remark?: Remark;

  @state() private tab: Tab = 'overview';
  @state() private filter: Filter = {};
  @state() private ranking: Ranking = { by: 'score', period: 'all', unaidedOnly: false };

  private get needsLog(): boolean {
    const isFiltered = Object.values(this.filter).some((value) => value !== undefined);
    return this.tab === 'overview' ? isFiltered : this.tab !== 'achievements';
  }

  protected override updated(): void {
    if (this.needsLog && !this.log) emit(this, 'log-wanted', null);
  }

  protected override render(): TemplateResult {
    const warning = this.warning ? html`<p class="problem">${this.warning}</p>` : nothing;
    if (!this.summary) return this.warning ? html`${warning}` : reading();
    const filters = ruleFilters(this.filter, (filter) => (this.filter = filter));
    return html`
      <div role="tablist" aria-label=${msg('Statistics')} @keydown=${this.onTabKey}>
        ${TABS.map((tab) => this.tabButton(tab))}
      </div>
      ${warning}
      <div role="tabpanel" aria-labelledby=${this.tab} tabindex="0">
        ${this.tab === 'achievements' ? nothing : filters} ${this.page(this.summary)}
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

  private page(summary: Summary): TemplateResult {
    if (this.tab === 'achievements')
      return html`<achievement-list .achieved=${summary.achieved}></achievement-list>`;
    const { log, needsLog } = this;
    if (needsLog && !log) return reading();
    const results = needsLog && log ? counted(log, this.filter) : [];
    if (this.tab === 'history') {
      return results.length > 0
        ? html`<result-list .results=${results.toReversed()}></result-list>`
        : emptyState('clock', msg('Games that you win or give up will be listed here.'));
    }
    if (this.tab === 'scoreboard') {
      const wins = scoreboard(results, this.ranking, this.today);
      return html`
        ${rankingControls(this.ranking, (ranking) => (this.ranking = ranking))}
        ${
          wins.length > 0
            ? html`<result-list .results=${wins} .rankedBy=${this.ranking.by}></result-list>`
            : emptyState('trophy', msg('No wins here yet.'))
        }
      `;
    }
    const dailyStreak = streakOn(summary.dailyRuns, this.today);
    return html`
      ${overview(needsLog ? tallyOf(results) : summary.tally, { bank: summary.bank ?? 0, dailyStreak })}
      <h3>${msg('Your records')}</h3>
      <button class="button" @click=${() => press(this, BACKUP)}>${BACKUP.label()}</button>
      ${resetControls(this, summary)} ${remarkLine(this.remark)}
    `;
  }

  static override styles = [
    panelStyles,
    controlStyles,
    partStyles,
    filterStyles,
    lineStyles,
    chartStyles,
    tabStyles,
    remarkStyles,
    undoStyles,
    resetStyles,
  ];
}
