import { localized } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { addDays, type LocalDate } from '../../engine/dates.ts';
import { runWith, type Run } from '../../records/daily.ts';
import { formatDate } from '../../text/format.ts';
import { crown, prizeStyles } from '../../ui/prizes.ts';

/** The week up to a day that has just been won, to which its crown flies. It is only a picture. */
@localized()
@customElement('daily-week')
export class DailyWeek extends LitElement {
  @property() date: LocalDate = '';
  @property({ attribute: false }) days: readonly Run[] = [];

  protected override render(): TemplateResult {
    const week = Array.from({ length: 7 }, (_, day) => addDays(this.date, day - 6));
    return html`
      <div class="week" aria-hidden="true">
        ${week.map(
          (date) => html`
            <span class="day">
              <span class="place"
                >${date === this.date || runWith(this.days, date) ? crown() : nothing}</span
              >
              ${formatDate(date, { weekday: 'narrow' })}
            </span>
          `,
        )}
      </div>
    `;
  }

  static override styles = [
    prizeStyles,
    css`
      .week {
        display: flex;
        justify-content: center;
        gap: var(--space-1);
        color: var(--ink-soft);
        font-size: var(--text-small);
        line-height: 1.3;
        text-align: center;
      }
      .day {
        flex: 0 1 2.25rem;
      }
      .day:last-child {
        color: var(--ink);
        font-weight: 700;
      }
      .place {
        display: grid;
        place-items: center;
        border-radius: 50%;
        background: var(--surface-sunken);
        aspect-ratio: 1;
      }
      .prize {
        width: 72%;
        height: auto;
      }
      .day:last-child .place {
        box-shadow: 0 0 0 2px var(--gold-deep);
      }
      .day:last-child .prize {
        animation: fly calc(var(--slow) * 4) var(--ease) var(--slow) backwards;
      }
      @keyframes fly {
        0% {
          opacity: 0;
          transform: translateX(-7.5rem) scale(0.3) rotate(-25deg);
        }
        25%,
        45% {
          opacity: 1;
          transform: translate(-7.5rem, 0.4rem) scale(2.6);
        }
        85% {
          transform: scale(0.85) rotate(8deg);
        }
      }
    `,
  ];
}
