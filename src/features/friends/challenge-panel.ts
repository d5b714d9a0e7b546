import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { CheckedLink, Link, Try } from '../../engine/link.ts';
import type { Rules } from '../../engine/rules.ts';
import { formatNumber, formatTime } from '../../text/format.ts';
import { describeRules } from '../../text/records.ts';
import { emit } from '../../ui/events.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { figures, partStyles } from '../../ui/parts.ts';
import type { Sides } from './exchange.ts';
import { answerBox, signingStyles } from './signing.ts';
import { describeDeal } from './share-words.ts';
import { judge, type Player } from './tries.ts';
import { describeDecider, describeHelp, describeLaterWin, describeTarget } from './words.ts';
import { formatScore, friendName, isolated } from './words.ts';

declare global {
  interface HTMLElementEventMap {
    'challenge-choice': CustomEvent<{ choice: 'play' | 'watch' }>;
  }
}

type Row = readonly [label: string, value: (game: Try) => string | undefined];

const rowsOf = (rules: Rules): Row[] => [
  [msg('Time'), ({ seconds }) => (seconds === undefined ? undefined : formatTime(seconds))],
  [msg('Moves'), ({ moves }) => formatNumber(moves)],
  [msg('Score'), ({ score }) => formatScore(score, rules)],
];

const note = (text: string | undefined): TemplateResult | typeof nothing =>
  text ? html`<p class="soft">${text}</p>` : nothing;

function tiles(game: Try, rules: Rules): TemplateResult {
  const known = rowsOf(rules).flatMap(([label, valueOf]) => {
    const value = valueOf(game);
    return value ? [[label, value] as const] : [];
  });
  return figures('tiles', known);
}

/**
 * A friend's link: what there is to beat or, once both have played, how it went.
 *
 * @fires challenge-choice
 * @fires announce
 * @fires settings-change
 */
@localized()
@customElement('challenge-panel')
export class ChallengePanel extends LitElement {
  @property({ attribute: false }) link?: CheckedLink;
  @property({ attribute: false }) sides?: Sides;
  /** What the player can send back. */
  @property({ attribute: false }) answer?: Link;
  @property() name = '';
  /** A game on these cards and rules is under way. */
  @property({ type: Boolean }) canContinue = false;
  /** What Play would end. */
  @property({ attribute: false }) cost?: () => string;

  protected override render(): TemplateResult | typeof nothing {
    const { link, sides, answer } = this;
    if (!link || !sides) return nothing;
    const { me, others, challenge, played } = sides;
    const { rules } = link.record;
    const players = me ? [me, ...others] : others;
    const help =
      players.length === 1 && describeHelp((players[0].later ?? players[0].first).unaided);
    const hasPlayed = !!me || played.results.length > 0;
    // An onlooker came for the result, and watching would give the cards away.
    const canWatch = link.end.count > 0 && (hasPlayed || others.length === 1);
    const choose = (choice: 'play' | 'watch') => () => emit(this, 'challenge-choice', { choice });
    return html`
      <p class="soft deal">
        ${[describeDeal(link), describeRules(rules), help].filter(Boolean).join(' · ')}
      </p>
      ${players.length > 1 ? this.comparison(players, rules) : this.single(players[0], rules)}
      ${answer && challenge?.outcome ? answerBox(this, answer, challenge.outcome) : nothing}
      ${this.cost ? html`<p><b>${this.cost()}</b></p>` : nothing}
      <div class="actions">
        ${canWatch ? html`<button class="button" @click=${choose('watch')}>${msg('Watch')}</button>` : nothing}
        <button class="button ${hasPlayed ? '' : 'primary'}" @click=${choose('play')}>
          ${this.canContinue ? msg('Continue') : msg('Play')}
        </button>
      </div>
    `;
  }

  private single(player: Player, rules: Rules): TemplateResult {
    const { first, later, name } = player;
    if (this.sides?.me) return tiles(later ?? first, rules);
    return html`
      ${tiles(first.isWon ? first : (later ?? first), rules)}
      ${note(describeLaterWin(player, friendName(name)))}
      <p>${describeTarget(first, rules)}</p>
      ${note(msg('Your first try counts: giving up or Restart ends it. Watch shows your friend’s moves, and counts as help.'))}
    `;
  }

  private comparison(players: readonly Player[], rules: Rules): TemplateResult {
    const isMine = !!this.sides?.me;
    const unnamed = [msg('First player'), msg('Second player')];
    const names = players.map(({ name }, index) => {
      if (isMine) return index === 0 ? undefined : friendName(name);
      return name ? isolated(name) : unnamed[index];
    });
    const [one, other] = players.map(({ first }) => first);
    const winner = { won: 0, lost: 1, tied: -1 }[judge(one, other).outcome];
    const name = isMine ? undefined : names[winner];
    const heading = ({ first }: Player, index: number): TemplateResult => html`
      <th scope="col" class=${index === winner ? 'winner' : ''}>
        ${names[index] ?? msg('You')}
        <span class="soft">${first.isWon ? describeHelp(first.unaided) : msg('Not won')}</span>
      </th>
    `;
    const row = ([label, value]: Row): TemplateResult => html`
      <tr>
        <th scope="row" class="soft">${label}</th>
        ${[one, other].map((game) => html`<td>${(game.moves > 0 && value(game)) || '–'}</td>`)}
      </tr>
    `;
    return html`
      <p>
        ${name ? html`<b>${msg(str`${name} won.`)}</b>` : nothing}
        ${describeDecider(one, other, rules)}
      </p>
      <table class="group">
        <tr>
          <td></td>
          ${players.map(heading)}
        </tr>
        ${rowsOf(rules).map(row)}
      </table>
      ${players.map((player, index) => note(describeLaterWin(player, names[index])))}
    `;
  }

  static override styles = [
    panelStyles,
    partStyles,
    signingStyles,
    css`
      .deal {
        text-align: center;
        text-wrap: balance;
      }
      table {
        border-spacing: 0;
        font-variant-numeric: tabular-nums;
        text-align: end;
      }
      th,
      td {
        padding: 6px var(--space-3) 6px 0;
        font-weight: 650;
      }
      td,
      th.soft,
      th .soft {
        overflow-wrap: normal;
      }
      [scope='col'] {
        width: 40%;
        line-height: 1.25;
        vertical-align: top;
      }
      [scope='col'] .soft {
        display: block;
        font-size: var(--text-small);
        font-weight: 400;
      }
      [scope='row'] {
        padding-inline: var(--space-3) var(--space-2);
        font-weight: 400;
        text-align: start;
      }
      .winner {
        color: var(--accent);
      }
      tr + tr > * {
        border-top: 1px solid var(--line);
      }
    `,
  ];
}
