import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LocalDate } from '../../engine/dates.ts';
import { medalsOf, type Achieved, type Counts, type Medal } from '../../records/achievements.ts';
import { earnedDates, readCounts } from './counts.ts';
import { achievementText } from './words.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { partStyles } from '../../ui/parts.ts';
import { medal, prizeStyles, progressBar } from '../../ui/prizes.ts';

function row({ id, count, goal, earnedOn }: Medal): TemplateResult {
  const [name, task] = achievementText(id);
  const date = earnedOn && formatDate(earnedOn);
  return html`
    <li class="row">
      ${medal(id, count >= goal)}
      <span class="grow">
        <b>${name}</b>
        <span class="soft">${task}</span>
        ${date ? html`<span class="soft when">${msg(str`Earned on ${date}`)}</span>` : nothing}
        ${count < goal && goal > 1 ? progressBar(count, goal) : nothing}
      </span>
    </li>
  `;
}

const section = (heading: string, medals: readonly Medal[]): TemplateResult | typeof nothing =>
  medals.length === 0
    ? nothing
    : html`
        <h3>${heading}</h3>
        <ul class="group">
          ${medals.map(row)}
        </ul>
      `;

/** Every achievement, led by those that are nearest. */
@localized()
@customElement('achievement-list')
export class AchievementList extends LitElement {
  @property({ attribute: false }) achieved: Achieved = {};

  @state() private counted?: [Counts, ReadonlyMap<string, LocalDate>];

  override connectedCallback(): void {
    super.connectedCallback();
    void Promise.all([readCounts(), earnedDates.all()]).then((both) => (this.counted = both));
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.counted) return nothing;
    const { nearest, earned, rest } = medalsOf(this.achieved, ...this.counted);
    return html`
      ${section(msg('Next up'), nearest)}
      ${section(`${msg('Earned')} · ${formatNumber(earned.length)}`, earned)}
      ${section(msg('Still to earn'), rest)}
    `;
  }

  static override styles = [
    panelStyles,
    partStyles,
    prizeStyles,
    css`
      b {
        font-weight: 600;
      }
      .when {
        color: var(--accent);
      }
    `,
  ];
}
