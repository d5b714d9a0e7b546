import { msg } from '@lit/localize';
import { css, html, nothing, type TemplateResult } from 'lit';
import type { Challenge } from '../../engine/game.ts';
import { formatNumber, formatTime } from '../../text/format.ts';

/** The figures of a win. Its score includes its bonus. */
interface WinFigures extends Challenge {
  readonly bonus?: number;
}

const time = ({ seconds }: WinFigures): string =>
  seconds === undefined ? '–' : formatTime(seconds);

const ROWS: readonly (readonly [() => string, (win: WinFigures) => string])[] = [
  [() => msg('Time'), time],
  [() => msg('Moves'), ({ moves }) => formatNumber(moves)],
  [() => msg('Score'), ({ score }) => formatNumber(score)],
];

export function scoreCard(win: WinFigures): TemplateResult {
  const tile = (label: string, value: string): TemplateResult =>
    html`<div>
      <dt class="soft">${label}</dt>
      <dd>${value}</dd>
    </div>`;
  return html`<dl>
    ${ROWS.map(([label, value]) => tile(label(), value(win)))}
    ${win.bonus === undefined ? nothing : tile(msg('Time bonus'), formatNumber(win.bonus))}
  </dl>`;
}

/** The player's win beside the one that a challenge link carried. */
export function sideBySide(own: WinFigures, theirs: WinFigures): TemplateResult {
  return html`<table>
    <tr>
      <td></td>
      <th scope="col">${msg('You')}</th>
      <th scope="col">${msg('Challenger')}</th>
    </tr>
    ${ROWS.map(
      ([label, value]) =>
        html`<tr>
          <th scope="row">${label()}</th>
          <td>${value(own)}</td>
          <td>${value(theirs)}</td>
        </tr>`,
    )}
  </table>`;
}

export const scoreCardStyles = css`
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
    margin: 0;
    text-align: center;
  }
  dl div {
    flex: 1 1 4.5rem;
    padding: var(--space-2) var(--space-1);
    border-radius: var(--radius);
    background: var(--surface-raised);
  }
  @media (min-height: 501px) {
    dl:has(> :nth-child(4)) div {
      flex-basis: 40%;
    }
  }
  dd {
    margin: 0;
    font-size: 1.375rem;
    white-space: nowrap;
    font-weight: 700;
  }
  table {
    border-spacing: 0;
    border-radius: var(--radius);
    background: var(--surface-raised);
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  th,
  td {
    padding: var(--space-2) var(--space-3);
    font-weight: 700;
  }
  th {
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 500;
  }
  th[scope='row'] {
    text-align: start;
  }
  tr + tr > * {
    border-top: 1px solid var(--line);
  }
`;
