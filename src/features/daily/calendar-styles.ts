import { css } from 'lit';

export const calendarStyles = css`
  .month {
    display: flex;
    align-items: center;
    text-align: center;
  }
  .month h3 {
    display: block;
    margin: 0;
  }
  .month h3::after {
    content: none;
  }
  .month button {
    display: grid;
    place-items: center;
    width: var(--target);
    height: var(--target);
    border-radius: 50%;
    color: var(--accent);
  }
  .month [aria-disabled='true'] {
    color: var(--ink-soft);
    opacity: 0.4;
    cursor: default;
  }
  table {
    width: 100%;
    margin-top: calc(-1 * var(--space-3));
    border-spacing: 0 2px;
    table-layout: fixed;
  }
  th {
    font-weight: 550;
  }
  td {
    height: var(--target);
    padding: 0;
  }
  /* A band joins the days of a streak. */
  .band {
    background: #f0c35a4d;
  }
  td:not(.band) + .band,
  .band:first-child {
    border-start-start-radius: var(--radius);
    border-end-start-radius: var(--radius);
  }
  .band.end {
    border-start-end-radius: var(--radius);
    border-end-end-radius: var(--radius);
  }
  .day {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    width: 100%;
    max-width: var(--target);
    height: var(--target);
    margin: auto;
    border: 2px solid transparent;
    border-radius: var(--radius);
    font-size: min(1rem, 7vw);
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }
  .day:disabled {
    color: var(--line-strong);
    cursor: default;
  }
  .day[aria-current] {
    border-color: var(--accent);
    font-weight: 750;
  }
  .day.under-way {
    border: 2px dotted var(--accent);
  }
  .day:is(.on-time, .late) {
    font-size: min(var(--text-small), 7vw);
    font-weight: 650;
  }
  :is(.day, .legend) .prize {
    width: 1.375rem;
    height: 1.375rem;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-4);
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  .legend span {
    width: 1.5rem;
    height: 1.125rem;
    margin: 0;
    border-radius: var(--space-2);
  }
  .goals {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-3);
  }
  .goals > * {
    border: 0;
  }
  .goals ul {
    display: flex;
    justify-content: space-around;
    text-align: center;
  }
  .goals li {
    display: grid;
    justify-items: center;
  }
  @media (hover: hover) {
    .day:enabled:hover {
      background: #f0c35a38;
    }
  }
  @media (forced-colors: active) {
    .day:not([aria-current], .under-way) {
      border: 0;
    }
    .band {
      border-block: 1px solid CanvasText;
    }
  }
`;
