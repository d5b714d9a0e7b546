import { css } from 'lit';

export const helpStyles = css`
  :host {
    container-type: inline-size;
    gap: var(--space-2);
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
    font-size: var(--text-small);
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  @container (min-width: 30rem) {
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
    font-size: var(--text-small);
  }
  .tips {
    padding-left: 1.25em;
  }
  ::marker {
    color: var(--accent);
  }
  table {
    border-spacing: 0;
    font-size: var(--text-small);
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
  td,
  [scope='col'] {
    white-space: nowrap;
  }
  .credit {
    margin: var(--space-2) var(--space-3) 0;
  }
  /* With large text, each event's name goes above its points. */
  @container (max-width: 16rem) {
    .legend {
      grid-template-columns: auto;
      margin-inline: 0;
    }
    .content,
    .group .row {
      column-gap: 0;
      padding-inline: 8px;
    }
    tr {
      display: flex;
      flex-wrap: wrap;
    }
    tr > * {
      flex: 1;
      padding-left: 0;
    }
    [scope='row'] {
      flex-basis: 100%;
      padding-bottom: 0;
      border: 0;
    }
    [scope='col'] {
      font-size: min(1em, 8.5cqi);
    }
    td:empty {
      display: none;
    }
  }
`;
