import { press } from '../../app/actions.ts';
import { playDay } from './index.ts';
import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { monthOf, monthProgress, runWith, type Run } from '../../records/daily.ts';
import { formatDate } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, partStyles } from '../../ui/parts.ts';
import { progressBar, prizeStyles, trophy } from '../../ui/prizes.ts';
import { calendarStyles } from './calendar-styles.ts';
import { addMonth, monthName, weeksAround, weekStart } from './month.ts';

declare global {
  interface HTMLElementEventMap {
    'daily-result': CustomEvent<{ date: LocalDate }>;
  }
}

/** Earlier Daily deals have not been proved winnable. */
const FIRST_DAY: LocalDate = '2026-01-01';

const statusNames = (): Record<'on-time' | 'late' | 'under-way', string> => ({
  'on-time': msg('Won in time'),
  late: msg('Won later'),
  'under-way': msg('Under way'),
});

/**
 * A month of Daily deals, and how far it is from its trophy.
 *
 * @fires daily-result
 * @fires announce
 */
@localized()
@customElement('daily-calendar')
export class DailyCalendar extends LitElement {
  @property() today: LocalDate = '';
  /** The days that were won, and those of them that count for a streak. */
  @property({ attribute: false }) days: readonly Run[] = [];
  @property({ attribute: false }) onTime: readonly Run[] = [];
  /** The date of the Daily game that is under way. */
  @property() underWay?: LocalDate;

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
      ${this.progress(cursor)}
    `;
  }

  private progress(cursor: LocalDate): TemplateResult {
    const { won, of } = monthProgress(this.days, monthOf(cursor));
    const text =
      won === of
        ? msg('You won this month’s trophy.')
        : msg('Win every day, late or not, for the month’s trophy.');
    return html`
      <p class="row prize-row">
        ${trophy(won === of ? 'gold' : undefined)}
        <span class="grow"><span class="soft">${text}</span>${progressBar(won, of)}</span>
      </p>
    `;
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
    const won = this.wonAs(date);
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
        @click=${() => (won ? emit(this, 'daily-result', { date }) : press(this, playDay(date)))}
      >
        ${Number(date.slice(8))}${won ? icon('tick') : nothing}
      </button>
    `;
  }

  private wonAs(date: LocalDate): 'on-time' | 'late' | undefined {
    if (runWith(this.onTime, date)) return 'on-time';
    return runWith(this.days, date) && 'late';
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

  static override styles = [panelStyles, partStyles, prizeStyles, calendarStyles];
}
