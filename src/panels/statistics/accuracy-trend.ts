import { localized, msg, str } from '@lit/localize';
import { css, html, LitElement, nothing, svg, type TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { MISTAKE_KINDS, type MistakeKind } from '../../solver/coach/faults.ts';
import { reports, type Report } from '../../storage/coaching.ts';
import { mistakeAdvice, formatAccuracy } from '../../text/coach.ts';
import { formatNumber } from '../../text/format.ts';
import { panelStyles } from '../shared/panel-styles.ts';
import { figures, partStyles } from '../shared/parts.ts';
import { lineStyles } from './charts.ts';

/** The chart's games, and those in each mean. */
const SHOWN = 50;
const AVERAGED = 10;

const meanOf = (games: readonly Report[]): number =>
  games.reduce((sum, { accuracy }) => sum + accuracy, 0) / games.length;

/** For each game, the mean accuracy of it and of those just before it. */
export const runningMeans = (games: readonly Report[]): number[] =>
  games.map((_, index) => meanOf(games.slice(Math.max(0, index + 1 - AVERAGED), index + 1)));

/** One mistake is no habit. */
export function commonestMistake(games: readonly Report[]): MistakeKind | undefined {
  const mistakes = games.flatMap((game) => game.mistakes);
  const countOf = (kind: MistakeKind): number => mistakes.filter((each) => each === kind).length;
  return MISTAKE_KINDS.filter((kind) => countOf(kind) > 1).sort(
    (a, b) => countOf(b) - countOf(a),
  )[0];
}

/** The accuracy of the latest games, and the player's most common mistake. */
@customElement('accuracy-trend')
@localized()
export class AccuracyTrend extends LitElement {
  /** Oldest first. */
  @property({ attribute: false }) games: readonly Report[] = [];

  static override styles = [
    panelStyles,
    partStyles,
    lineStyles,
    css`
      h3:first-child {
        margin-top: var(--space-3);
      }
      .chart {
        display: grid;
        grid-template-columns: auto minmax(0, 1fr);
        gap: var(--space-3);
        padding: var(--space-2) var(--space-1);
        font-size: 0.8125rem;
      }
      .scale {
        display: grid;
        align-content: space-between;
        justify-items: end;
        margin-block: -0.7em;
      }
      svg {
        width: 100%;
        height: 5rem;
        overflow: visible;
      }
      circle {
        fill: var(--line-strong);
      }
    `,
  ];

  private chart(means: readonly number[]): TemplateResult {
    const x = (index: number): number => (100 * index) / (means.length - 1);
    return html`<div class="chart soft" aria-hidden="true">
      <div class="scale">
        ${[100, 50, 0].map((each) => html`<span>${formatAccuracy(each)}</span>`)}
      </div>
      <svg>
        ${this.games.map(({ accuracy }, index) => svg`<circle cx="${x(index)}%" cy="${100 - accuracy}%" r="2" />`)}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
          <polyline points=${means.map((mean, index) => `${x(index)},${100 - mean}`).join(' ')} />
        </svg>
      </svg>
    </div>`;
  }

  override render(): TemplateResult {
    const { games } = this;
    const means = runningMeans(games);
    const count = formatNumber(Math.min(AVERAGED, games.length));
    const tiles: [string, string, string?][] = [
      [msg('Last game'), formatAccuracy(games[games.length - 1].accuracy)],
    ];
    if (games.length > 1)
      tiles.push([
        msg(str`Last ${count} games`),
        formatAccuracy(means[means.length - 1]),
        'accuracy',
      ]);
    if (games.length >= 2 * AVERAGED)
      tiles.push([
        msg(str`The ${count} before`),
        formatAccuracy(means[means.length - 1 - AVERAGED]),
      ]);
    const mistake = commonestMistake(games);
    const [name, tip] = mistake ? mistakeAdvice(mistake) : [];
    return html`<h3>${msg('Accuracy')}</h3>
      ${figures('tiles', tiles)} ${games.length > 2 ? this.chart(means) : nothing}
      <p class="soft">
        ${msg('How well your moves kept your chance of winning, whatever the cards. Games with hints are left out.')}
      </p>
      ${
        mistake
          ? html`<p class="card">
              <span
                ><span class="soft">${msg('Your most common mistake')}</span><br /><b>${name}</b
                ><br />${tip}</span
              >
            </p>`
          : nothing
      }`;
  }
}

/** For games by their ids, oldest first. There is nothing to show until one has an accuracy. */
export async function accuracyTrend(ids: readonly string[]): Promise<HTMLElement | undefined> {
  const found = await Promise.all(ids.slice(-SHOWN).map((id) => reports.get(id)));
  const games = found.filter((report) => report !== undefined);
  return games.length > 0 ? Object.assign(new AccuracyTrend(), { games }) : undefined;
}
