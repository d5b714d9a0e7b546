import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { emit } from '../../ui/events.ts';
import { OUTCOMES, talliesOf, type Match, type Outcome } from './challenges.ts';
import type { Received } from './store.ts';
import { friendName } from './words.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { emptyState, icon, partStyles } from '../../ui/parts.ts';
import { remarkLine, remarkStyles, type Remark } from '../../ui/remark.ts';

declare global {
  interface HTMLElementEventMap {
    'challenge-open': CustomEvent<Received | Match>;
    'challenge-remove': CustomEvent<Received>;
    'challenge-restore': CustomEvent<Received>;
  }
}

const MATCHES_SHOWN = 20;

const outcomeName = (outcome: Outcome): string =>
  ({
    won: msg('Won', { id: 'challenges-won', desc: 'One challenge, or a count of them' }),
    lost: msg('Lost', { id: 'challenges-lost', desc: 'One challenge, or a count of them' }),
    tied: msg('Tied', { id: 'challenges-tied', desc: 'One challenge, or a count of them' }),
  })[outcome];

function detailsOf(kept: Received | Match): string {
  const deal = String(kept.deal);
  const outcome = 'outcome' in kept ? [outcomeName(kept.outcome)] : [];
  return [...outcome, msg(str`Deal ${deal}`), formatDate(kept.date)].join(' · ');
}

/**
 * The challenges that wait, the tally with each friend, and those last played.
 *
 * @fires challenge-open
 * @fires challenge-remove
 * @fires challenge-restore
 * @fires announce
 */
@localized()
@customElement('challenges-panel')
export class ChallengesPanel extends LitElement {
  @property({ attribute: false }) waiting: readonly Received[] = [];
  /** The newest first. */
  @property({ attribute: false }) played: readonly Match[] = [];
  @property({ attribute: false }) remark?: Remark;

  /** It keeps its row, where it can be brought back. */
  @state() private removed?: Received;

  protected override render(): TemplateResult {
    const { removed, played } = this;
    const others = this.waiting.filter(({ key }) => key !== removed?.key);
    const waiting = [...others, ...(removed ? [removed] : [])].sort((a, b) => b.at - a.at);
    const how = msg(
      'Win a game and press Share to challenge a friend. Challenges that you get wait here.',
    );
    if (waiting.length + played.length === 0) return emptyState('trophy', how);
    return html`
      ${remarkLine(this.remark)}
      <h3>${msg('Waiting for you')}</h3>
      ${
        waiting.length > 0
          ? html`<ul class="group">
              ${waiting.map((each) => this.waitingRow(each))}
            </ul>`
          : html`<p class="soft">${how}</p>`
      }
      ${played.length > 0 ? this.record() : nothing}
    `;
  }

  private row(kept: Received | Match, title: string, isRemoved = false): TemplateResult {
    return html`
      <button class="row" ?disabled=${isRemoved} @click=${() => emit(this, 'challenge-open', kept)}>
        <span class="grow">
          <b>${title}</b>
          <span class="soft">${isRemoved ? msg('Removed') : detailsOf(kept)}</span>
        </span>
        ${'outcome' in kept ? icon('forward') : nothing}
      </button>
    `;
  }

  private waitingRow(challenge: Received): TemplateResult {
    const isRemoved = challenge.key === this.removed?.key;
    const name = friendName(challenge.challenge.name);
    const toggle = (): void => {
      this.removed = isRemoved ? undefined : challenge;
      this.waiting = [...this.waiting.filter(({ key }) => key !== challenge.key), challenge];
      emit(this, isRemoved ? 'challenge-restore' : 'challenge-remove', challenge);
    };
    return html`
      <li>
        ${this.row(challenge, name, isRemoved)}
        <button
          class="beside"
          aria-label=${isRemoved ? nothing : msg(str`Remove: ${name}`)}
          @click=${toggle}
        >
          ${isRemoved ? msg('Undo') : icon('cross')}
        </button>
      </li>
    `;
  }

  private record(): TemplateResult {
    return html`
      <h3 id="tally">${msg('Your tally')}</h3>
      <table class="group" aria-labelledby="tally">
        <tr class="soft">
          <th scope="col">${msg('Against')}</th>
          ${OUTCOMES.map((outcome) => html`<th scope="col">${outcomeName(outcome)}</th>`)}
        </tr>
        ${talliesOf(this.played).map(
          (tally) => html`
            <tr>
              <th scope="row">${friendName(tally.name)}</th>
              ${OUTCOMES.map((outcome) => html`<td>${formatNumber(tally[outcome])}</td>`)}
            </tr>
          `,
        )}
      </table>
      <h3>${msg('Last played')}</h3>
      <ul class="group">
        ${this.played.slice(0, MATCHES_SHOWN).map((match) => html`<li>${this.row(match, friendName(match.name))}</li>`)}
      </ul>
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
        min-width: 48px;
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
