import { html, type TemplateResult } from 'lit';

/** The icons that several parts use. Each is a stroked path in a 24 by 24 box. */
export const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  cycle: 'M4.5 13a7.5 7.5 0 1 0 2-6.2L4 9.5M4 4.5v5h5',
  chart: 'M5 20v-8M12 20V5M19 20V9',
  trophy: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v5M8 20h8',
  clock: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17zM12 7v5l3 2',
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  dash: 'M7.5 12h9',
  cross: 'M7 7l10 10M17 7L7 17',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  down: 'M6 9.5l6 6 6-6',
  share: 'M12 15V3.5M8 7l4-4 4 4M8 11H5v9h14v-9h-3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  save: 'M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14',
  lock: 'M7 11h10a1.5 1.5 0 0 1 1.5 1.5v6A1.5 1.5 0 0 1 17 20H7a1.5 1.5 0 0 1-1.5-1.5v-6A1.5 1.5 0 0 1 7 11zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  open: 'M12 16V4.5M7.5 9L12 4.5 16.5 9M5 20h14',
};

export const icon = (path: string | undefined): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path ?? ''} /></svg>`;
