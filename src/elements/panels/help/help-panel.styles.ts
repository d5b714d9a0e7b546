import { css } from 'lit';

export const helpStyles = css`
  :host {
    gap: var(--space-2);
  }
  summary {
    border-radius: var(--radius);
    font-weight: 650;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  summary .icon {
    color: var(--ink-soft);
    transition: rotate var(--quick) var(--ease);
  }
  [open] summary .icon {
    rotate: 180deg;
  }
  .content,
  .moves,
  .tips {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
  }
  .content {
    padding: var(--space-3);
    font-size: 0.9375rem;
  }
  .content .row {
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent);
    font-weight: 600;
  }
  ul,
  dl,
  dd {
    margin: 0;
    padding: 0;
  }
  dt {
    font-weight: 650;
  }
  dd {
    color: var(--ink-soft);
  }
  dd + dt {
    margin-top: var(--space-3);
  }
  .legend {
    display: grid;
    grid-template-columns: repeat(2, auto);
    gap: var(--space-1) var(--space-3);
    margin: 0 var(--space-3) var(--space-2);
    font-size: 0.875rem;
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  @media (min-width: 36em) {
    .legend {
      grid-template-columns: repeat(4, auto);
      justify-content: space-evenly;
    }
  }
  .moves li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-3);
  }
  .moves p {
    flex: 1 1 8rem;
    font-size: 0.875rem;
  }
  .tips {
    padding-left: 1.25em;
  }
  ::marker {
    color: var(--accent);
  }
  table {
    border-spacing: 0;
    font-size: 0.875rem;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  th,
  td {
    padding: var(--space-2) 0 var(--space-2) 8px;
    border-bottom: 1px solid var(--line);
    font-weight: 650;
  }
  [scope='col'] {
    padding-top: 0;
    color: var(--ink-soft);
  }
  [scope='row'] {
    padding-left: 0;
    font-weight: 400;
    text-align: start;
  }
  td {
    overflow-wrap: normal;
  }
  @media (min-width: 18em) {
    [scope='col'] {
      white-space: nowrap;
    }
  }
  .credit {
    margin: var(--space-2) var(--space-3) 0;
  }
`;

export const pictureStyles = css`
  .felt {
    display: grid;
    border-radius: 10px;
    background: var(--felt);
    color: var(--on-table);
    forced-color-adjust: none;
  }
  .move {
    grid-template-columns: var(--card) 20px var(--card);
    align-items: center;
    gap: 2px;
    --card: clamp(34px, 10.5vw, 44px);
    padding: 8px;
  }
  .move .icon {
    width: 20px;
  }
  .layout {
    grid-template-columns: repeat(7, minmax(0, 3rem));
    justify-content: center;
    gap: 8px 4px;
    padding: 8px 8px 12px;
  }
  .layout > div {
    display: grid;
    grid-template-columns: subgrid;
    align-items: start;
    row-gap: 4px;
  }
  .foundations {
    grid-column: 4 / -1;
  }
  .columns,
  .bracket {
    grid-column: 1 / -1;
  }
  .bracket {
    display: grid;
    justify-content: center;
    background: linear-gradient(#fff8, #fff8) center / 100% 1px no-repeat;
  }
  .number {
    display: grid;
    flex: none;
    place-content: center;
    width: 20px;
    height: 20px;
    border-radius: 50%;
    background: var(--lift);
    color: #241b00;
    font-size: 13px;
  }
  .slot {
    aspect-ratio: 5/7;
    border: 1px solid #fff8;
    border-radius: 4px;
    background: #0002;
  }
  /* A card is 140% of the pile's width high. These leave its index, or a sliver of its back. */
  playing-card + playing-card {
    margin-top: -92%;
  }
  [data-down] + playing-card {
    margin-top: -126%;
  }
`;
