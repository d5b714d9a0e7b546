import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { isPractice } from '../../engine/kinds.ts';
import type { Position } from '../../engine/position.ts';
import type { Settings } from '../../settings/settings.ts';
import { formatMoney, formatTime } from '../../text/format.ts';
import { baseStyles } from '../../ui/base-styles.ts';
import type { Figures } from '../app-view.ts';

const figure = (name: string, label: string, value: unknown, shown = true): TemplateResult =>
  html`<div class="figure ${name}" ?hidden=${!shown}>
    <dt>${label}</dt>
    ${' '}
    <dd data-stat=${name}>${value}</dd>
  </div>`;

/** What sort of game this is, in a word or two. */
function nameOf(figures: Figures): string {
  const { nameGame, grade } = figures;
  const name = nameGame(figures) ?? (isPractice(figures) && msg('Practice'));
  if (name) return name;
  if (grade) return { easy: msg('Easy'), medium: msg('Medium'), hard: msg('Hard') }[grade];
  return msg('Game');
}

function passFigure({ rules: { passes }, recycles }: Position): TemplateResult | typeof nothing {
  if (passes === 'unlimited') return nothing;
  const label = msg('Pass', { desc: 'One run through the stock, above a count such as “2 of 3”' });
  return figure('pass', label, msg(str`${recycles + 1} of ${passes}`, { id: 'pass-count' }));
}

/** The figures of the game, and what game it is. A tap on that shows its deal number. */
@customElement('game-figures')
@localized()
export class GameFigures extends LitElement {
  @property({ attribute: false }) figures?: Figures;
  @property({ attribute: false }) settings?: Settings;
  @property({ attribute: false }) seconds = 0;
  @state() private showsNumber = false;

  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: space-between;
        width: 100%;
        max-width: 36rem;
        margin: 0 auto;
        line-height: 1.2;
        text-align: center;
        white-space: nowrap;
      }
      dl {
        display: contents;
      }
      .figure,
      .game {
        flex: 1 1 auto;
        padding: 0 3px;
      }
      dt,
      small {
        display: block;
        color: var(--on-table-soft);
        font-size: 0.75rem;
      }
      dd,
      b {
        min-width: 3ch;
        margin: 0;
        font-size: clamp(0.9375rem, 4.6vw, 1.0625rem);
        font-weight: 650;
        font-variant-numeric: tabular-nums;
      }
      .time dd {
        min-width: 4.6ch;
      }
      button {
        min-width: 44px;
        min-height: 44px;
        border-radius: var(--radius);
        outline-offset: -3px !important;
      }
      .unseen {
        position: absolute;
        width: 1px;
        overflow: hidden;
        clip-path: inset(50%);
      }
      @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
        :host {
          max-width: 48rem;
        }
        .figure,
        .pair {
          display: flex;
          align-items: baseline;
          justify-content: center;
          gap: 6px;
        }
        dd,
        b {
          font-size: min(0.875rem, 5vh);
          text-align: start;
        }
        dt,
        small {
          font-size: min(0.75rem, 4.3vh);
        }
        button {
          min-height: 26px;
        }
      }
    `,
  ];

  /** A screen reader gets both the kind of game and its number, whichever shows. */
  private game(figures: Figures): TemplateResult {
    const { showsNumber } = this;
    const { start, position } = figures;
    return html`<button class="game" @click=${() => (this.showsNumber = !showsNumber)}>
      <span class="pair ${showsNumber ? 'unseen' : ''}">
        <small>${nameOf(figures)}</small>
        <b>${position.rules.draw === 1 ? msg('Draw 1') : msg('Draw 3')}</b>
      </span>
      <span class="pair ${showsNumber ? '' : 'unseen'}">
        <small>${msg('Deal', { desc: 'The label of the deal number' })}</small>
        <b data-stat="deal">${typeof start === 'number' ? start : '–'}</b>
      </span>
    </button>`;
  }

  override render(): TemplateResult | typeof nothing {
    const { figures, settings } = this;
    if (!figures || !settings) return nothing;
    const { score, moves, bank, position } = figures;
    const points = position.rules.scoring === 'vegas' ? formatMoney(score) : score;
    return html`${this.game(figures)}
      <dl>
        ${passFigure(position)} ${figure('score', msg('Score'), points, settings.showScore)}
        ${bank === undefined ? nothing : figure('bank', msg('Bank'), formatMoney(bank))}
        ${figure('moves', msg('Moves'), moves)}
        ${figure('time', msg('Time'), formatTime(this.seconds), settings.showClock)}
      </dl>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'game-figures': GameFigures;
  }
}
