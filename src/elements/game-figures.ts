import { localized, msg } from '@lit/localize';
import { css, html, LitElement, nothing, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Settings } from '../settings/settings.ts';
import { formatTime } from '../text/format.ts';
import { baseStyles } from './base-styles.ts';
import type { Figures } from './view.ts';

const figure = (name: string, label: string, value: unknown, shown = true): TemplateResult =>
  html`<div class=${name} ?hidden=${!shown}>
    <dt>${label}</dt>
    <dd data-stat=${name}>${value}</dd>
  </div>`;

function dealLabel({ daily, practice }: Figures): string {
  if (practice) return msg('Practice');
  return daily ? msg('Daily') : msg('Deal', { desc: 'The label of the deal number' });
}

function verdictWord({ verdict }: Figures): string {
  if (verdict === undefined) return '…';
  return { winnable: msg('Yes'), lost: msg('No'), unknown: msg('Unsure') }[verdict];
}

/** Score, moves, time and deal number, and the bank and live indicator where they are on. */
@customElement('game-figures')
@localized()
export class GameFigures extends LitElement {
  @property({ attribute: false }) figures?: Figures;
  @property({ attribute: false }) settings?: Settings;
  @property({ attribute: false }) seconds = 0;

  static override styles = [
    baseStyles,
    css`
      dl {
        display: flex;
        flex-wrap: wrap;
        justify-content: space-between;
        gap: 0 var(--space-2);
        max-width: 34rem;
        margin: 0 auto;
        line-height: 1.2;
        text-align: center;
      }
      div {
        flex: 1 1 auto;
      }
      dt {
        color: var(--on-table-soft);
        font-size: 0.75rem;
      }
      dd {
        min-width: 3ch;
        margin: 0;
        font-size: 1.0625rem;
        font-weight: 650;
        font-variant-numeric: tabular-nums;
      }
      .time dd {
        min-width: 5ch;
      }
      @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
        div {
          display: flex;
          align-items: baseline;
          justify-content: center;
          gap: 6px;
        }
        dd {
          font-size: 0.875rem;
          text-align: start;
        }
      }
    `,
  ];

  override render(): TemplateResult | typeof nothing {
    const { figures, settings } = this;
    if (!figures || !settings) return nothing;
    const { score, moves, start, bank } = figures;
    return html`<dl>
      ${figure('score', msg('Score'), score, settings.showScore)}
      ${bank === undefined ? nothing : figure('bank', msg('Bank'), bank)}
      ${figure('moves', msg('Moves'), moves)}
      ${figure('time', msg('Time'), formatTime(this.seconds), settings.showClock)}
      ${figure('deal', dealLabel(figures), typeof start === 'number' ? start : '–')}
      ${settings.liveVerdict ? figure('verdict', msg('Winnable'), verdictWord(figures)) : nothing}
    </dl>`;
  }
}
