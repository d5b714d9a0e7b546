import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { LocalDate } from '../../engine/dates.ts';
import { medalsOf, type Achieved, type Counts, type Medal } from '../../records/achievements.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { partStyles } from '../../ui/parts.ts';
import { medal, prizeStyles, progressBar, trophy } from '../../ui/prizes.ts';
import { earnedDates, readCounts, readSharpEye } from './counts.ts';
import { achievementText } from './words.ts';

function entry({ id, count, goal, earnedOn }: Medal, look: 'row' | 'medal'): TemplateResult {
  const [name, task] = achievementText(id);
  const date = earnedOn && formatDate(earnedOn);
  return html`
    <li class=${look}>
      ${medal(id, count >= goal)}
      <span class="grow">
        <b class="display">${name}</b>
        <span class="soft">${task}</span>
        ${date ? html`<span class="soft when">${date}</span>` : nothing}
        ${count > 0 && count < goal ? progressBar(count, goal) : nothing}
      </span>
    </li>
  `;
}

const section = (
  heading: string,
  medals: readonly Medal[],
  look: 'row' | 'medal',
): TemplateResult | typeof nothing =>
  medals.length === 0
    ? nothing
    : html`
        <h3>${heading}</h3>
        <ul class=${look === 'row' ? 'group' : 'shelf'}>
          ${medals.map((each) => entry(each, look))}
        </ul>
      `;

/** Every achievement, led by those that are nearest. */
@localized()
@customElement('achievement-list')
export class AchievementList extends LitElement {
  @property({ attribute: false }) achieved: Achieved = {};

  @state() private counted?: [Counts, ReadonlyMap<string, LocalDate | undefined>];

  override connectedCallback(): void {
    super.connectedCallback();
    void this.load();
  }

  private async load(): Promise<void> {
    const earned = new Map<string, LocalDate | undefined>(await earnedDates.all());
    if (!earned.has('accuracy') && (await readSharpEye())) earned.set('accuracy', undefined);
    this.counted = [await readCounts(earned), earned];
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.counted) return nothing;
    const { nearest, earned, rest } = medalsOf(this.achieved, ...this.counted);
    const all = nearest.length + earned.length + rest.length;
    const [count, total] = [formatNumber(earned.length), formatNumber(all)];
    const metal = (['bronze', 'silver', 'gold'] as const)[Math.floor((2 * earned.length) / all)];
    return html`
      <p class="felt row total">
        ${trophy(earned.length > 0 ? metal : undefined)}
        <span class="display">${msg(str`${count} of ${total} earned`)}</span>
      </p>
      ${section(msg('Next up'), nearest, 'row')} ${section(msg('Earned'), earned, 'medal')}
      ${section(msg('Still to earn'), rest, 'row')}
    `;
  }

  static override styles = [
    panelStyles,
    partStyles,
    prizeStyles,
    css`
      .total {
        justify-content: center;
        padding: var(--space-3);
        color: var(--accent);
        font-size: var(--text-title);
      }
      .shelf {
        display: grid;
        grid-template-columns: repeat(auto-fill, minmax(min(8.25rem, 100%), 1fr));
        gap: var(--space-2);
      }
      .medal {
        display: grid;
        align-content: start;
        justify-items: center;
        gap: var(--space-1);
        padding: var(--space-3) var(--space-2);
        border: 1px solid var(--line);
        border-radius: var(--radius);
        background: radial-gradient(circle at 50% 2.5rem, #f0c35a38, #f0c35a00 3.5rem)
          var(--surface-raised);
        box-shadow: var(--shadow);
        text-align: center;
      }
      .medal .prize {
        width: 4rem;
        height: 4rem;
      }
      .when {
        margin-top: var(--space-1);
        color: var(--accent);
      }
    `,
  ];
}
