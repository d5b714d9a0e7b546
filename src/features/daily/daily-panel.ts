import { icon } from '../../ui/icons.ts';
import { SHARE } from '../friends/index.ts';
import { REVIEW } from '../review/index.ts';
import { PLAY_DAY_AGAIN, playDay } from './index.ts';
import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { DailyRecord } from './opening.ts';
import { press, type Action } from '../../app/actions.ts';
import type { LocalDate } from '../../engine/dates.ts';
import { scoreOf, secondsOf, type Game } from '../../engine/game.ts';
import { MEASURES } from '../../records/bests.ts';
import { dayThatSaves, longestRun, runWith, streakOn, trophiesOf } from '../../records/daily.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { describeMeasure, noStorage, streakAtRisk } from '../../text/records.ts';
import { describeStreak } from '../friends/for-sheets.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { partStyles } from '../../ui/parts.ts';
import { FLAME, prizeStyles, trophy } from '../../ui/prizes.ts';
import './daily-calendar.ts';

/** Today's deal or its result, the streak, the calendar and the trophies. */
@localized()
@customElement('daily-panel')
export class DailyPanel extends LitElement {
  @property() today: LocalDate = '';
  @property({ type: Boolean }) hasFailed = false;
  /** Left out until storage has been read. */
  @property({ attribute: false }) record?: DailyRecord;
  /** The game that won today's deal. */
  @property({ attribute: false }) win?: Game;
  /** The date of the Daily game that is under way. */
  @property() underWay?: LocalDate;

  protected override render(): TemplateResult {
    const { dailyRuns = [], dailyDays = [] } = this.record ?? {};
    return html`
      ${this.hasFailed ? html`<p class="problem">${noStorage()}</p>` : nothing}
      <section class="card">
        <p>
          <b>${formatDate(this.today, { weekday: 'long', day: 'numeric', month: 'long' })}</b>
          ${this.win ? this.figures(this.win) : nothing}
        </p>
        ${this.win ? this.afterWin(this.win) : this.playButton(this.today, 'primary')}
      </section>
      ${this.record ? this.streak(this.record) : nothing}
      <daily-calendar
        .today=${this.today}
        .days=${dailyDays}
        .onTime=${dailyRuns}
        .underWay=${this.underWay}
      ></daily-calendar>
      ${this.shelf(trophiesOf(dailyDays))}
    `;
  }

  private figures(win: Game): TemplateResult {
    const { count: moves, position } = win.step;
    const game = { score: scoreOf(win), seconds: secondsOf(win), moves, rules: position.rules };
    const won = msg('Won', { id: 'game-won', desc: 'How one game ended' });
    const parts = [won, ...MEASURES.map((measure) => describeMeasure(measure, game))];
    return html`<span class="soft">${parts.join(' · ')}</span>`;
  }

  private afterWin(game: Game): TemplateResult {
    const button = (action: Action, look = ''): TemplateResult =>
      html`<button class="button ${look}" @click=${() => press(this, { ...action, game })}>
        ${action.label()}
      </button>`;
    return html`<div class="actions">
      ${button(SHARE, 'primary')} ${button(REVIEW)} ${button(PLAY_DAY_AGAIN)}
    </div>`;
  }

  private playButton(date: LocalDate, look = ''): TemplateResult {
    const [play, resume] =
      date === this.today
        ? [msg('Play today’s deal'), msg('Continue today’s deal')]
        : [msg('Play yesterday’s deal'), msg('Continue yesterday’s deal')];
    return html`
      <button class="button ${look}" @click=${() => press(this, playDay(date))}>
        ${this.underWay === date ? resume : play}
      </button>
    `;
  }

  private streak({ dailyRuns }: DailyRecord): TemplateResult {
    const streak = streakOn(dailyRuns, this.today);
    const longest = longestRun(dailyRuns);
    const best = formatNumber(longest);
    const saving = dayThatSaves(dailyRuns, this.today);
    const none = longest > 0 ? msg('Your streak has ended') : msg('No streak yet');
    const advice =
      streak > 0
        ? msg('To keep it, win each day’s deal by the end of the next day.')
        : msg('Win today’s deal to start one.');
    return html`
      <p class="streak ${runWith(dailyRuns, this.today) ? 'lit' : ''}">
        ${icon(FLAME)}
        <span class="grow">
          <span class="title">
            <b>${streak > 0 ? describeStreak(streak) : none}</b>
            <span class="soft" ?hidden=${longest === 0}>${msg(str`Best: ${best}`)}</span>
          </span>
          <span class="soft">${advice}</span>
        </span>
      </p>
      ${
        saving
          ? html`<section class="card warning">
              <p>${streakAtRisk()}</p>
              ${this.playButton(saving)}
            </section>`
          : nothing
      }
    `;
  }

  private shelf(months: readonly string[]): TemplateResult | typeof nothing {
    if (months.length === 0) return nothing;
    return html`
      <h3 id="shelf">${msg('Trophies')}</h3>
      <ul class="shelf" aria-labelledby="shelf">
        ${months.map(
          (month) => html`
            <li>
              ${trophy('gold')}
              <span class="soft"
                >${formatDate(`${month}-01`, { month: 'short', year: 'numeric' })}</span
              >
            </li>
          `,
        )}
      </ul>
    `;
  }

  static override styles = [
    panelStyles,
    partStyles,
    prizeStyles,
    css`
      b {
        font-size: 1.0625rem;
        font-weight: 650;
      }
      .card .soft {
        display: block;
      }
      .actions > * {
        padding-inline: var(--space-2);
      }
      .warning {
        gap: var(--space-2);
        border: 2px solid #d9a514;
      }
      .streak {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      .streak .icon {
        width: 40px;
        height: 40px;
        color: #d9661f;
        stroke-width: 1.3;
      }
      .lit .icon {
        fill: #f9b13c;
      }
      .title {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        column-gap: var(--space-3);
      }
      .shelf {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(4.5rem, 1fr));
        row-gap: var(--space-3);
      }
      .shelf li {
        display: grid;
        align-content: start;
        justify-items: center;
        text-align: center;
      }
      .shelf .soft {
        width: 100%;
        margin-top: -3px;
        border-top: 5px solid #b98a55;
        font-size: 0.8125rem;
      }
    `,
  ];
}
