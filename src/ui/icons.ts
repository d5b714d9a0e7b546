import { html, type TemplateResult } from 'lit';

/** The icons that several parts use. Each is a stroked path in a 24 by 24 box. */
export const ICONS = {
  close: 'M6 6l12 12M18 6L6 18',
  cycle: 'M4.5 13a7.5 7.5 0 1 0 2-6.2L4 9.5M4 4.5v5h5',
};

export const icon = (path: string | undefined): TemplateResult =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path ?? ''} /></svg>`;
