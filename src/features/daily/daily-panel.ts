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
import { dayThatSaves, longestRun, runWith, streakOn } from '../../records/daily.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { describeMeasure, noStorage, streakAtRisk } from '../../text/records.ts';
import { illustration } from '../../ui/illustrations.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { partStyles } from '../../ui/parts.ts';
import { crown, FLAME, prizeStyles, trophy } from '../../ui/prizes.ts';
import './daily-calendar.ts';
import { trophiesOf } from './trophies.ts';
import { describeStreak, nameDay, trophyName } from './words.ts';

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
      <section class="felt today">
        <p>
          ${this.win ? crown() : illustration('daily')}
          <span class="grow">
            <span class="display">${nameDay(this.today)}</span>
            ${this.win ? this.figures(this.win) : html`<span class="soft">${msg('The same cards for everyone, and they can be won.')}</span>`}
          </span>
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
    return html`<span class="soft"
      >${parts.map((part) => part.replaceAll(' ', '\u00a0')).join(' · ')}</span
    >`;
  }

  private afterWin(game: Game): TemplateResult {
    const button = (action: Action, look = ''): TemplateResult =>
      html`<button class="button ${look}" @click=${() => press(this, { ...action, game })}>
        ${action.label()}
      </button>`;
    return html`<div class="actions">
      ${button(SHARE, dayThatSaves(this.record?.dailyRuns ?? [], this.today) ? '' : 'primary')}
      ${button(REVIEW)} ${button(PLAY_DAY_AGAIN)}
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
            <span class="display">${streak > 0 ? describeStreak(streak) : none}</span>
            <span class="soft" ?hidden=${longest === 0}>${msg(str`Best: ${best}`)}</span>
          </span>
          <span class="soft">${advice}</span>
        </span>
      </p>
      ${
        saving
          ? html`<section class="card warning">
              <p>${streakAtRisk()}</p>
              ${this.playButton(saving, this.win && 'primary')}
            </section>`
          : nothing
      }
    `;
  }

  private shelf(trophies: ReturnType<typeof trophiesOf>): TemplateResult | typeof nothing {
    if (trophies.length === 0) return nothing;
    return html`
      <h3 id="shelf">${msg('Trophies')}</h3>
      <ul class="felt shelf" aria-labelledby="shelf">
        ${trophies.map(
          ([month, metal]) => html`
            <li>
              ${trophy(metal)}
              <span class="unseen">${trophyName(metal)}</span>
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
      .today {
        display: grid;
        gap: var(--space-3);
        padding: var(--space-4);
      }
      .today p {
        display: flex;
        align-items: center;
        gap: var(--space-3);
      }
      .display {
        font-size: var(--text-large);
      }
      .actions > * {
        padding-inline: var(--space-2);
      }
      .warning {
        gap: var(--space-2);
        border: 2px solid var(--gold-deep);
      }
      .streak {
        display: flex;
        align-items: center;
        gap: var(--space-2);
      }
      .streak .icon {
        width: 2.5rem;
        height: 2.5rem;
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
      /* Each row stands on a plank, which runs on past its last trophy. */
      .shelf {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(4.75rem, 1fr));
        grid-auto-rows: 6rem;
        padding: var(--space-2) var(--space-3);
        background:
          linear-gradient(
              transparent 3.875rem,
              #b98a55 0 4.125rem,
              #7a4a26 0 4.375rem,
              #0003 0,
              transparent 4.75rem
            )
            0 0 / 100% 6rem content-box,
          var(--felt-fill) border-box var(--felt);
      }
      .shelf li {
        display: grid;
        align-content: space-between;
        justify-items: center;
        white-space: nowrap;
      }
      .shelf .prize {
        width: 3.5rem;
        height: 3.5rem;
        margin-top: 0.55rem;
      }
    `,
  ];
}
