import { css, html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon } from './icons.ts';

type Figure = readonly [label: string, value: string, stat?: string];

/** Labelled values, as large `tiles` side by side or as `rows`. */
export const figures = (look: 'tiles' | 'rows', list: readonly Figure[]): TemplateResult => html`
  <dl class=${look === 'tiles' ? 'tiles' : 'group'}>
    ${list.map(
      ([label, value, stat]) => html`
        <div class=${look === 'tiles' ? 'tile' : 'row'}>
          <dt>${label}</dt>
          <dd data-stat=${ifDefined(stat)}>${value}</dd>
        </div>
      `,
    )}
  </dl>
`;

/** What stands in for a list with nothing in it. */
export const emptyState = (picture: string, text: string): TemplateResult =>
  html`<p class="empty soft">${icon(picture)}${text}</p>`;

export const partStyles = css`
  dl,
  dd,
  ol,
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  dd {
    font-weight: 650;
    font-variant-numeric: tabular-nums;
  }
  dl > .row {
    flex-wrap: wrap;
    justify-content: space-between;
    min-height: var(--target);
  }
  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .tile {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    justify-content: start;
    padding: var(--space-3) 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
    text-align: center;
    overflow-wrap: normal;
  }
  .tile dd {
    font: 600 var(--text-title) / 1.2 var(--font-display);
  }
  .tile dt {
    color: var(--ink-soft);
    font-size: var(--text-small);
  }
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5) var(--space-4);
    text-align: center;
  }
  .empty .icon {
    width: 2.5rem;
    height: 2.5rem;
    color: var(--gold-deep);
    stroke-width: 1.2;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface-raised);
    box-shadow: var(--shadow);
  }
`;
