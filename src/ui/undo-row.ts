import { msg } from '@lit/localize';
import { css, html, type TemplateResult } from 'lit';

/** A handler that ignores the second click of a double click, as what lies under it has changed. */
export const onFirstClick =
  (act: () => void) =>
  ({ detail }: MouseEvent): void =>
    detail > 1 ? undefined : act();

/** Says what was done, beside a button that takes it back. */
export const undoRow = (text: string, undo: () => void): TemplateResult => html`
  <div class="undo" role="group" aria-label=${text}>
    <span>${text}</span>
    <button class="button" @click=${onFirstClick(undo)}>
      ${msg('Undo', { id: 'undo-change' })}
    </button>
  </div>
`;

export const undoStyles = css`
  .undo {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: var(--space-2) var(--space-3);
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid var(--accent);
    font-size: 0.9375rem;
    scroll-margin: var(--space-4);
  }
  .undo span {
    flex: 1 1 8em;
  }
`;
