import { css } from 'lit';

export const calendarStyles = css`
  .month {
    display: flex;
    align-items: center;
    text-align: center;
  }
  .month h3 {
    margin: 0;
    color: inherit;
    font-size: 1.0625rem;
    letter-spacing: 0;
  }
  .month button {
    display: grid;
    place-items: center;
    width: 44px;
    height: 44px;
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
    border-collapse: collapse;
    table-layout: fixed;
  }
  th {
    height: 28px;
    font-weight: 550;
  }
  td {
    height: 44px;
    padding: 0;
  }
  .day {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    width: min(40px, 100% - 3px);
    margin: auto;
    border: 2px solid var(--ring, transparent);
    border-radius: 50%;
    aspect-ratio: 1;
    font-size: min(0.9375rem, 26px);
    font-variant-numeric: tabular-nums;
    line-height: 1;
    white-space: nowrap;
  }
  .day:disabled {
    color: var(--line-strong);
    cursor: default;
  }
  .day[aria-current] {
    font-weight: 750;
    text-decoration: underline 2px;
    text-underline-offset: 4px;
  }
  .day.on-time {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 650;
  }
  .day.late {
    --ring: var(--accent);
  }
  .day.under-way {
    --ring: var(--ink-soft);
    border-style: dotted;
  }
  .day .icon {
    position: absolute;
    inset: auto -5px -5px auto;
    width: 17px;
    height: 17px;
    padding: 2px;
    border-radius: 50%;
    background: var(--surface);
    color: var(--accent);
    stroke-width: 3.5;
  }
  .prize-row {
    border-radius: var(--radius);
    background: var(--surface-raised);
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
    gap: var(--space-2);
  }
  .legend .day {
    flex: none;
    width: 14px;
    margin: 0;
  }
  @media (hover: hover) {
    .day:enabled:hover:not(.on-time) {
      background: var(--surface-raised);
    }
  }
  @media (forced-colors: active) {
    .day:not(.late, .under-way) {
      border: 0;
    }
    .day.on-time {
      background: Highlight;
      color: HighlightText;
      forced-color-adjust: none;
    }
  }
`;
