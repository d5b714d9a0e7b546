import { css } from 'lit';

export const resultListStyles = css`
  .row {
    column-gap: var(--space-2);
    padding-inline-end: var(--space-1);
    border-radius: var(--radius);
    font-variant-numeric: tabular-nums;
    outline-offset: -3px;
  }
  .row > .icon {
    width: 18px;
    color: var(--ink-soft);
    transition: rotate var(--quick) var(--ease);
  }
  [aria-expanded='true'] > .icon {
    rotate: 90deg;
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 2em;
    height: 2em;
    margin-inline-end: var(--space-1);
    border: 1px solid transparent;
    border-radius: 1em;
    background: var(--surface);
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 650;
  }
  .mark.bright {
    background: var(--accent);
    color: var(--on-accent);
  }
  .mark .icon {
    width: 1.25em;
    height: 1.25em;
    stroke-width: 2.4;
  }
  .lead {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-2);
  }
  .grow .soft {
    font-size: 0.8125rem;
  }
  /* On a narrow screen the deal's number waits until its row is opened. */
  @media (max-width: 23em) {
    [aria-expanded='false'] .deal {
      display: none;
    }
  }
  .tag {
    display: inline-block;
    margin-top: var(--space-1);
    padding: 0 var(--space-2);
    border: 1px solid var(--line-strong);
    border-radius: 1em;
    font-size: 0.75rem;
  }
  .more {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3) var(--space-3);
  }
  .more .button {
    padding-inline: var(--space-1);
    border-color: var(--line);
    background: var(--surface);
    font-size: 0.875rem;
  }
`;
