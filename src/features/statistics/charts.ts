import { msg, str } from '@lit/localize';
import { css, html, svg, type TemplateResult } from 'lit';
import type { Stretch, TimeBand } from '../../records/statistics.ts';
import { formatDate, formatNumber } from '../../text/format.ts';
import { formatRate } from '../../text/records.ts';

const GRID = [1, 0.5, 0];

/** A line, with the same figures as a list for those who cannot see it. */
export function rateChart(stretches: readonly Stretch[]): TemplateResult {
  const points = stretches.map(({ rate }, index) => [
    (100 * index) / (stretches.length - 1),
    100 * (1 - rate),
  ]);
  const describe = (stretch: Stretch): string => {
    const [from, to] = [formatDate(stretch.from), formatDate(stretch.to)];
    return msg(str`From ${from} to ${to}: ${formatRate(stretch.rate)}`);
  };
  return html`
    <div class="card">
      <div class="rates" aria-hidden="true">
        <div class="scale">${GRID.map((rate) => html`<span>${formatRate(rate)}</span>`)}</div>
        <svg>
          <svg viewBox="0 0 100 100" preserveAspectRatio="none">
            <path class="grid" d="M0 0h100M0 50h100M0 100h100" />
            <polygon points="0,100 ${points.join(' ')} 100,100" />
            <polyline points=${points.join(' ')} />
          </svg>
          ${points.map(([x, y]) => svg`<circle cx="${x}%" cy="${y}%" r="3.5" />`)}
        </svg>
        <div class="dates">
          <span>${formatDate(stretches[0].from)}</span>
          <span>${formatDate(stretches[stretches.length - 1].to)}</span>
        </div>
      </div>
      <ol class="unseen">
        ${stretches.map((stretch) => html`<li>${describe(stretch)}</li>`)}
      </ol>
    </div>
  `;
}

function bandName(band: TimeBand): string {
  const [from, to] = [formatNumber(band.from), formatNumber(band.to)];
  if (band.from === 0) return msg(str`Under ${to} min`);
  return band.to === Infinity ? msg(str`${from} min or more`) : msg(str`${from} to ${to} min`);
}

/** A list whose rows are drawn as bars. */
export function timesChart(bands: readonly TimeBand[]): TemplateResult {
  const most = Math.max(...bands.map(({ wins }) => wins));
  const row = (band: TimeBand): TemplateResult => html`
    <div>
      <dt>${bandName(band)}</dt>
      <dd>
        <svg aria-hidden="true">
          <rect width="${(100 * band.wins) / most}%" height="100%" rx="4" />
        </svg>
        <span>${formatNumber(band.wins)}</span>
      </dd>
    </div>
  `;
  return html`<dl class="card times">${bands.map(row)}</dl>`;
}

/** A chart's line and its grid. */
export const lineStyles = css`
  .grid,
  polyline {
    fill: none;
    stroke: var(--line);
    vector-effect: non-scaling-stroke;
  }
  polyline {
    stroke: var(--good);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  @media (forced-colors: active) {
    :is(polyline, .grid) {
      stroke: CanvasText;
    }
  }
`;

export const chartStyles = css`
  .rates,
  .times {
    position: relative;
    font-size: var(--text-small);
    font-variant-numeric: tabular-nums;
  }
  .rates {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2) var(--space-3);
    padding: var(--space-2) var(--space-1) 0 0;
    color: var(--ink-soft);
  }
  .rates svg {
    width: 100%;
    height: 6.5rem;
    overflow: visible;
  }
  .scale,
  .dates {
    display: flex;
    justify-content: space-between;
  }
  .scale {
    flex-direction: column;
    line-height: 0;
    text-align: end;
    white-space: nowrap;
  }
  .dates {
    flex-wrap: wrap;
    grid-column: 2;
    column-gap: var(--space-2);
  }
  :is(.rates, .times) :is(polygon, circle, rect) {
    fill: var(--good);
  }
  .rates polygon {
    opacity: 0.12;
  }
  .card.times {
    grid-template-columns: fit-content(50%) minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }
  .times div,
  .times dd {
    display: grid;
    grid-template-columns: subgrid;
    grid-column: 1 / -1;
    align-items: center;
  }
  .times dd {
    grid-column-start: 2;
    text-align: end;
  }
  .times dt {
    color: var(--ink-soft);
  }
  .times svg {
    width: 100%;
    height: 14px;
  }
  @media (forced-colors: active) {
    :is(.rates, .times) :is(polygon, circle, rect) {
      fill: CanvasText;
    }
  }
`;
