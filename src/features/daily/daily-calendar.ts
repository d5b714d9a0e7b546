import { press } from '../../app/actions.ts';
import { playDay } from './index.ts';
import { localized, msg, str } from '@lit/localize';
import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { classMap } from 'lit/directives/class-map.js';
import { emit } from '../../ui/events.ts';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { monthOf, runWith, type Run } from '../../records/daily.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { partStyles } from '../../ui/parts.ts';
import { crown, progressBar, prizeStyles, trophy } from '../../ui/prizes.ts';
import { calendarStyles } from './calendar-styles.ts';
import { addMonth, monthName, weeksAround, weekStart } from './month.ts';
import { goalsOf } from './trophies.ts';
import { trophyName } from './words.ts';

declare global {
  interface HTMLElementEventMap {
    'daily-result': CustomEvent<{ date: LocalDate }>;
  }
}

/** The calendar starts with the first year of the Daily deal. */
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
              ${week.map((date) => this.cell(date, week, cursor))}
            </tr>`,
        )}
      </table>
      <ul class="legend soft" aria-hidden="true">
        <li>${crown()}${msg('Won', { id: 'game-won', desc: 'How one game ended' })}</li>
        <li><span class="band"></span>${msg('Won in time for a streak')}</li>
        <li ?hidden=${!this.underWay}>
          <span class="day under-way"></span>${statusNames()['under-way']}
        </li>
      </ul>
      ${this.progress(cursor)}
    `;
  }

  private progress(cursor: LocalDate): TemplateResult {
    const { won, goals } = goalsOf(this.days, monthOf(cursor));
    return html`
      <section class="group goals">
        <p class="grow">${msg('Days won this month')}${progressBar(won, goals[2][1])}</p>
        <ul>
          ${goals.map(([metal, goal]) => {
            const [count, name] = [formatNumber(goal), trophyName(metal)];
            return html`<li class="soft">
              ${trophy(won >= goal ? metal : undefined)}
              <span class="unseen">${won >= goal ? msg(str`${name}, earned`) : name}</span>
              ${msg(str`${count} days`, { desc: 'From 10 to 31' })}
            </li>`;
          })}
        </ul>
      </section>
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
        ${icon(step < 0 ? ICONS.back : ICONS.forward)}
      </button>
    `;
  }

  private cell(date: LocalDate, week: readonly LocalDate[], cursor: LocalDate): TemplateResult {
    const isShown = (day: LocalDate): boolean =>
      monthOf(day) === monthOf(cursor) && week.includes(day);
    const isInBand = (day: LocalDate): boolean => isShown(day) && !!runWith(this.onTime, day);
    const classes = { band: isInBand(date), end: !isInBand(addDays(date, 1)) };
    return html`<td class=${classMap(classes)}>
      ${isShown(date) ? this.day(date, cursor) : nothing}
    </td>`;
  }

  private day(date: LocalDate, cursor: LocalDate): TemplateResult {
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
        ${won ? crown() : nothing}${Number(date.slice(8))}
      </button>
    `;
  }

  private wonAs(date: LocalDate): 'on-time' | 'late' | undefined {
    if (runWith(this.onTime, date)) return 'on-time';
    return runWith(this.days, date) && 'late';
  }

  /** The nearest date that has a deal to play. Tomorrow's can be begun by a friend's link. */
  private playable(date: LocalDate): LocalDate {
    const tomorrow = addDays(this.today, 1);
    const last = this.underWay === tomorrow || this.wonAs(tomorrow) ? tomorrow : this.today;
    const sinceFirst = date < FIRST_DAY ? FIRST_DAY : date;
    return sinceFirst > last ? last : sinceFirst;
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
