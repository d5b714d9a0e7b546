import { press, type Action } from '../../app/actions.ts';
import { dailyOf, isPractice, puzzleOf } from '../../engine/kinds.ts';
import { describeWinNews } from './words.ts';
import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { join } from 'lit/directives/join.js';
import { hasWon, scoreOf, secondsOf, type Game } from '../../engine/game.ts';
import { timeBonus } from '../../engine/scoring.ts';
import type { WinNews } from '../../records/summary.ts';
import { formatMoney, formatNumber, formatTime, nameDaily } from '../../text/format.ts';
import { replayCaveat, ruleNames, streakAtRisk } from '../../text/records.ts';
import { panelStyles } from '../../ui/panel-styles.ts';
import { figures, icon, partStyles } from '../../ui/parts.ts';
import { comparisonRows, describeFeats, type Comparison } from './comparison.ts';

/** The card at a win, a loss or a cash-out: the result and one next step, and then the detail. */
@customElement('result-panel')
@localized()
export class ResultPanel extends LitElement {
  @property({ attribute: false }) game?: Game;
  /** The first leads. */
  @property({ attribute: false }) nextSteps: readonly Action[] = [];
  @property({ attribute: false }) news?: WinNews;
  /** Yesterday's Daily must be won today, or the streak ends. */
  @property({ attribute: false }) isStreakAtRisk = false;
  /** Practice has none. */
  @property({ attribute: false }) comparison?: Comparison;
  @property({ attribute: false }) bank?: number;
  /** A challenge's outcome takes the place of the figures, and has the leading button. */
  @property({ attribute: false }) outcome?: HTMLElement;

  static override styles = [
    panelStyles,
    partStyles,
    css`
      .part {
        display: inline-block;
      }
      .tile dd {
        font-size: 1.375rem;
        white-space: nowrap;
      }
      .tile {
        padding-block: var(--space-2);
      }
      ul {
        display: grid;
        gap: var(--space-1);
        font-size: 0.9375rem;
      }
      li {
        display: flex;
        gap: var(--space-2);
      }
      li .icon {
        width: 20px;
        height: 20px;
        fill: var(--lift);
        stroke: #a87b00;
        stroke-width: 1.2;
      }
      dl.group {
        background: none;
        font-size: 0.875rem;
      }
      dl > .row {
        gap: 0 var(--space-2);
        min-height: 0;
        padding: 6px 0;
      }
      .row dt {
        color: var(--ink-soft);
      }
      .row dd {
        margin-inline-start: auto;
      }
      .actions .button {
        padding-inline: var(--space-2);
      }
    `,
  ];

  private button(action: Action, kind = ''): TemplateResult {
    return html`<button class="button ${kind}" @click=${() => press(this, action)}>
      ${action.label()}
    </button>`;
  }

  private figures(game: Game): TemplateResult {
    const { step } = game;
    const time = [msg('Time'), formatTime(secondsOf(game))] as const;
    const moves = [msg('Moves'), formatNumber(step.count)] as const;
    const cardsUp = [
      msg('Cards up'),
      formatNumber(step.position.foundations.flat().length),
    ] as const;
    if (game.kind.name === 'puzzle') return figures('tiles', [time, moves]);
    if (step.position.rules.scoring === 'standard') {
      const score = [msg('Score'), formatNumber(scoreOf(game))] as const;
      return figures('tiles', [time, moves, hasWon(game) ? score : cardsUp]);
    }
    const hand = [msg('This hand'), formatMoney(step.score, { signed: true }), 'hand'] as const;
    const bank =
      this.bank === undefined ? [] : [[msg('Bank'), formatMoney(this.bank), 'bank'] as const];
    return figures('tiles', [hand, ...bank, ...(hasWon(game) ? [time, moves] : [cardsUp])]);
  }

  private subtitle(game: Game): string[] {
    const [number, daily] = [puzzleOf(game), dailyOf(game)];
    const puzzle = formatNumber(number ?? 0);
    if (number !== undefined) return [number ? msg(str`Puzzle ${puzzle}`) : msg('Your puzzle')];
    const { rules } = game.step.position;
    const deal = String(game.start);
    const name = daily ? nameDaily(daily) : msg(str`Deal ${deal}`);
    const parts = [isPractice(game) ? msg('Practice') : name, ...ruleNames(rules)];
    const points = hasWon(game) ? timeBonus(rules, secondsOf(game)) : 0;
    const bonus = formatNumber(points);
    if (points > 0) parts.push(msg(str`Time bonus ${bonus}`));
    return parts;
  }

  override render(): TemplateResult | typeof nothing {
    const { game, news, comparison, outcome } = this;
    if (!game) return nothing;
    const lines = [
      ...(comparison ? describeFeats(game, comparison) : []),
      ...(news ? describeWinNews(news) : []),
    ];
    const parts = this.subtitle(game).map((part) => html`<span class="part">${part}</span>`);
    const leading = outcome ? [] : this.nextSteps.slice(0, 1);
    const others = this.nextSteps.slice(leading.length);
    return html`<p class="soft">${join(parts, ' · ')}</p>
      ${outcome ?? this.figures(game)}
      <ul ?hidden=${lines.length === 0}>
        ${lines.map((line) => html`<li>${icon('star')}${line}</li>`)}
      </ul>
      ${news?.replay ? html`<p class="soft">${replayCaveat()}</p>` : nothing}
      ${this.isStreakAtRisk ? html`<p><b>${streakAtRisk()}</b></p>` : nothing}
      ${leading.map((step) => this.button(step, 'primary'))}
      ${comparison ? figures('rows', comparisonRows(game, comparison)) : nothing}
      <div class="actions" ?hidden=${others.length === 0}>
        ${others.map((step) => this.button(step))}
      </div>`;
  }
}
