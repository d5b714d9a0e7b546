import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { talliesOf, type Challenge, type Friends, type Match } from './matches.ts';
import { OUTCOMES, type Outcome } from './tries.ts';
import { addDays } from '../../engine/dates.ts';
import { dateOfDaily } from '../../solver/deals/daily.ts';
import { friendName } from './words.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { illustration } from '../../ui/illustrations.ts';
import { icon, ICONS } from '../../ui/icons.ts';
import { partStyles } from '../../ui/parts.ts';
import { remarkLine, remarkStyles, type Remark } from '../../ui/remark.ts';

declare global {
  interface HTMLElementEventMap {
    'challenge-open': CustomEvent<Challenge>;
    'more-waiting': CustomEvent<null>;
  }
}

/** How many rows a list starts with, and grows by. */
const PAGE = 20;

const outcomeName = (outcome: Outcome): string =>
  ({
    won: msg('Won', { id: 'challenges-won', desc: 'One challenge, or a count of them' }),
    lost: msg('Lost', { id: 'challenges-lost', desc: 'One challenge, or a count of them' }),
    tied: msg('Tied', { id: 'challenges-tied', desc: 'One challenge, or a count of them' }),
  })[outcome];

function detailsOf({ deal: number, date, outcome }: Challenge): string {
  const [deal, daily] = [String(number), dateOfDaily(number, addDays(date, 1))];
  const cards = daily
    ? [msg('Daily deal'), formatDate(daily)]
    : [msg(str`Deal ${deal}`), formatDate(date)];
  return [...(outcome ? [outcomeName(outcome)] : []), ...cards].join(' · ');
}

const isSame = (one: Challenge, other: Challenge): boolean => one.ids[0] === other.ids[0];

/**
 * The challenges that wait, the tally with each friend, and the matches.
 *
 * @fires challenge-open
 * @fires more-waiting
 * @fires announce
 */
@localized()
@customElement('friends-panel')
export class FriendsPanel extends LitElement {
  /** Left out until storage has been read. */
  @property({ attribute: false }) friends?: Friends;
  @property({ attribute: false }) remark?: Remark;
  /** Each keeps its row, where it can be brought back. */
  @property({ attribute: false }) removed: readonly Challenge[] = [];
  @property({ type: Number }) waitingShown = PAGE;

  @state() private matchesShown = PAGE;

  protected override render(): TemplateResult | typeof nothing {
    if (!this.friends) return nothing;
    const { waiting, waitingCount, matches } = this.friends;
    if (waitingCount + matches.length === 0) {
      const how = msg(
        'Win a game and press Share to challenge a friend. Their challenges wait here.',
      );
      return html`<p class="empty soft">${illustration('friends')}${how}</p>`;
    }
    const moreWaiting = (): void => {
      this.waitingShown += PAGE;
      emit(this, 'more-waiting', null);
    };
    const shown = matches.slice(0, this.matchesShown);
    return html`
      ${remarkLine(this.remark)}
      ${this.list(msg('Waiting for you'), waiting, this.waitingShown < waitingCount && moreWaiting)}
      ${this.tallies(matches.filter((match) => !this.isRemoved(match)))}
      ${this.list(msg('Matches'), shown, shown.length < matches.length && (() => (this.matchesShown += PAGE)))}
    `;
  }

  private isRemoved(challenge: Challenge): boolean {
    return this.removed.some((each) => isSame(each, challenge));
  }

  private list(
    heading: string,
    challenges: readonly Challenge[],
    showMore: false | (() => unknown),
  ): TemplateResult | typeof nothing {
    if (challenges.length === 0) return nothing;
    return html`
      <h3>${heading}</h3>
      <ul class="group" aria-label=${heading}>
        ${challenges.map((challenge) => this.row(challenge))}
      </ul>
      ${showMore ? html`<button class="button" @click=${showMore}>${msg('Show more')}</button>` : nothing}
    `;
  }

  private row(challenge: Challenge): TemplateResult {
    const isRemoved = this.isRemoved(challenge);
    const [name, details] = [friendName(challenge.friend.name), detailsOf(challenge)];
    const toggle = (): void => {
      const others = this.removed.filter((each) => !isSame(each, challenge));
      this.removed = isRemoved ? others : [...others, challenge];
    };
    return html`
      <li>
        <button
          class="row"
          ?disabled=${isRemoved}
          @click=${() => emit(this, 'challenge-open', challenge)}
        >
          <span class="grow">
            <b>${name}</b>
            <span class="soft">${isRemoved ? msg('Removed') : details}</span>
          </span>
        </button>
        <button
          class="beside"
          aria-label=${isRemoved ? nothing : msg(str`Remove: ${name}, ${details}`)}
          @click=${toggle}
        >
          ${isRemoved ? msg('Undo', { id: 'undo-change' }) : icon(ICONS.cross)}
        </button>
      </li>
    `;
  }

  private tallies(matches: readonly Match[]): TemplateResult | typeof nothing {
    if (matches.length === 0) return nothing;
    return html`
      <h3 id="tally">${msg('How you stand')}</h3>
      <table class="group" aria-labelledby="tally">
        <tr class="soft">
          <th scope="col">${msg('Against')}</th>
          ${OUTCOMES.map((outcome) => html`<th scope="col">${outcomeName(outcome)}</th>`)}
        </tr>
        ${talliesOf(matches).map(
          (tally) => html`
            <tr>
              <th scope="row">${tally.name ? friendName(tally.name) : msg('No name given')}</th>
              ${OUTCOMES.map((outcome) => html`<td>${formatNumber(tally[outcome])}</td>`)}
            </tr>
          `,
        )}
      </table>
    `;
  }

  static override styles = [
    panelStyles,
    partStyles,
    remarkStyles,
    css`
      li {
        display: flex;
      }
      b {
        font-weight: 600;
      }
      .row:disabled {
        color: var(--ink-soft);
        cursor: default;
      }
      .beside {
        display: grid;
        flex: none;
        place-items: center;
        min-width: 3rem;
        padding-inline: var(--space-3);
        color: var(--accent);
        font-weight: 600;
      }
      .icon {
        color: var(--ink-soft);
      }
      table {
        border-spacing: 0;
        font-variant-numeric: tabular-nums;
        text-align: end;
      }
      th,
      td {
        padding: var(--space-2) var(--space-3) var(--space-2) 0;
        font-weight: 600;
      }
      [scope='col'] {
        font-weight: 400;
        overflow-wrap: normal;
      }
      th:first-child {
        padding-inline-start: var(--space-3);
        text-align: start;
      }
      tr + tr > * {
        border-top: 1px solid var(--line);
      }
    `,
  ];
}
