import { css, html, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { icon as pathIcon } from './icons.ts';

export const ICONS = {
  chart: 'M5 20v-8M12 20V5M19 20V9',
  trophy: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v5M8 20h8',
  clock: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7v5l3 2',
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  dash: 'M7.5 12h9',
  cross: 'M7 7l10 10M17 7L7 17',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  down: 'M5 9l7 7 7-7',
  share: 'M12 15V3.5M8 7l4-4 4 4M8 11H5v9h14v-9h-3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  save: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  lock: 'M7 11h10a1.5 1.5 0 0 1 1.5 1.5v6A1.5 1.5 0 0 1 17 20H7a1.5 1.5 0 0 1-1.5-1.5v-6A1.5 1.5 0 0 1 7 11zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  open: 'M12 16V4.5M7.5 9L12 4.5 16.5 9M5 20h14',
};

export const icon = (name: keyof typeof ICONS): TemplateResult => pathIcon(ICONS[name]);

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
export const emptyState = (name: keyof typeof ICONS, text: string): TemplateResult =>
  html`<p class="empty soft">${icon(name)}${text}</p>`;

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
