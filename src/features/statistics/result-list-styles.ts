import { css, unsafeCSS, type CSSResult } from 'lit';
import { METALS, type Metal } from '../../ui/paints.ts';

function struckIn(metal: Metal): CSSResult {
  const { light, mid, deep, ink } = METALS[metal];
  return unsafeCSS(
    `.mark.${metal}{border-color:${deep};background:linear-gradient(135deg,${light},${mid});color:${ink}}`,
  );
}

const rowStyles = css`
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
    background: var(--surface-sunken);
    color: var(--ink-soft);
    font-size: var(--text-small);
    font-weight: 650;
  }
  .mark.win {
    border-color: var(--good);
    background: var(--felt);
    color: var(--on-table);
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
  .lead b {
    font-size: var(--text-large);
  }
  .lead .soft {
    font-weight: 400;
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
    border: 1px solid var(--line);
    border-radius: 1em;
    background: var(--surface-sunken);
    font-size: var(--text-small);
    font-weight: 500;
  }
  .more {
    display: grid;
    gap: var(--space-3);
    padding: var(--space-1) var(--space-3) var(--space-3);
  }
  .more .button {
    padding-inline: var(--space-2);
    font-size: var(--text-small);
  }
`;

export const resultListStyles = [
  rowStyles,
  ...(['gold', 'silver', 'bronze'] as const).map(struckIn),
];
