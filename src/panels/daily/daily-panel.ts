import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import type { DailyRecord } from '../../records/daily.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { emit } from '../../elements/events.ts';
import { panelStyles } from '../shared/panel-styles.ts';
import { figures, icon, partStyles } from '../shared/parts.ts';
import { calendarStyles } from './calendar-styles.ts';
import { addMonth, monthName, monthOf, weeksAround, weekStart } from './month.ts';

/** Earlier Daily deals have not been proved winnable. */
const FIRST_DAY: LocalDate = '2026-01-01';

const statusNames = (): Record<'on-time' | 'late' | 'under-way', string> => ({
  'on-time': msg('Won on the day'),
  late: msg('Won later'),
  'under-way': msg('Under way'),
});

/**
 * The calendar of Daily deals.
 *
 * @fires open-daily
 * @fires announce
 */
@localized()
@customElement('daily-panel')
export class DailyPanel extends LitElement {
  @property() today: LocalDate = '';
  /** Left out if storage cannot be read. The deals can still be played. */
  @property({ attribute: false }) record?: DailyRecord;
  /** The date of the Daily game that is under way. */
  @property() underWay?: LocalDate;
  @property() warning = '';

  /** The day that takes the focus. Its month is the one on show. */
  @state() private cursor?: LocalDate;

  protected override render(): TemplateResult {
    const cursor = this.playable(this.cursor ?? this.today);
    const weeks = weeksAround(cursor);
    const weekday = (date: LocalDate): TemplateResult => html`
      <th class="soft" scope="col" abbr=${formatDate(date, { weekday: 'long' })}>
        ${formatDate(date, { weekday: 'narrow' })}
      </th>
    `;
    return html`
      ${this.warning ? html`<p class="problem">${this.warning}</p>` : nothing}
      ${this.record ? this.streaks(this.record) : nothing}
      <button class="button primary" @click=${() => emit(this, 'open-daily', { date: this.today })}>
        ${this.underWay === this.today ? msg('Continue today’s deal') : msg('Play today’s deal')}
      </button>
      <div class="month">
        ${this.monthButton(cursor, -1)}
        <h3 id="month" class="grow">${monthName(cursor)}</h3>
        ${this.monthButton(cursor, 1)}
      </div>
      <table
        role="grid"
        aria-labelledby="month"
        @keydown=${(event: KeyboardEvent) => this.onKey(event, cursor)}
      >
        <tr>
          ${weeks[0].map(weekday)}
        </tr>
        ${weeks.map(
          (week) =>
            html`<tr>
              ${week.map((date) => html`<td>${this.day(date, cursor)}</td>`)}
            </tr>`,
        )}
      </table>
      <ul class="legend soft" aria-hidden="true">
        ${Object.entries(statusNames()).map(
          ([status, name]) => html`<li><span class="day ${status}"></span>${name}</li>`,
        )}
      </ul>
      <p class="soft">
        ${msg(
          'Start a deal on its own day and win it by the end of the next to keep your streak. Past days earn a tick, but do not mend a streak.',
        )}
      </p>
    `;
  }

  private streaks({ streak, bestStreak, days }: DailyRecord): TemplateResult {
    return figures('tiles', [
      [msg('Streak'), formatNumber(streak)],
      [msg('Best streak'), formatNumber(bestStreak)],
      [msg('Days won'), formatNumber(days.size)],
    ]);
  }

  private monthButton(cursor: LocalDate, step: 1 | -1): TemplateResult {
    const next = this.playable(addMonth(cursor, step));
    const isEnd = monthOf(next) === monthOf(cursor);
    const turn = (): void => {
      if (isEnd) return;
      this.cursor = next;
      emit(this, 'announce', { text: monthName(next) });
    };
    const label = step < 0 ? msg('Previous month') : msg('Next month');
    return html`
      <button aria-label=${label} aria-disabled=${isEnd} @click=${turn}>
        ${icon(step < 0 ? 'back' : 'forward')}
      </button>
    `;
  }

  private day(date: LocalDate, cursor: LocalDate): TemplateResult | typeof nothing {
    if (monthOf(date) !== monthOf(cursor)) return nothing;
    const won = this.record?.days.get(date);
    const status = won ?? (date === this.underWay ? 'under-way' : undefined);
    const day = formatDate(date, { dateStyle: 'full' });
    const name = status && statusNames()[status];
    return html`
      <button
        class="day ${status ?? ''}"
        aria-label=${name ? msg(str`${day}: ${name}`, { desc: 'A date, then how it went' }) : day}
        aria-current=${date === this.today ? 'date' : nothing}
        tabindex=${date === cursor ? 0 : -1}
        ?disabled=${date !== this.playable(date)}
        @focus=${() => (this.cursor = date)}
        @click=${() => emit(this, 'open-daily', { date })}
      >
        ${Number(date.slice(8))}${won ? icon('tick') : nothing}
      </button>
    `;
  }

  /** The nearest date that has a deal to play. */
  private playable(date: LocalDate): LocalDate {
    const sinceFirst = date < FIRST_DAY ? FIRST_DAY : date;
    return sinceFirst > this.today ? this.today : sinceFirst;
  }

  private async onKey(event: KeyboardEvent, cursor: LocalDate): Promise<void> {
    const next = {
      ArrowLeft: addDays(cursor, -1),
      ArrowRight: addDays(cursor, 1),
      ArrowUp: addDays(cursor, -7),
      ArrowDown: addDays(cursor, 7),
      Home: weekStart(cursor),
      End: addDays(weekStart(cursor), 6),
      PageUp: addMonth(cursor, -1),
      PageDown: addMonth(cursor, 1),
    }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    this.cursor = this.playable(next);
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>('.day[tabindex="0"]')?.focus();
  }

  static override styles = [panelStyles, partStyles, calendarStyles];
}
