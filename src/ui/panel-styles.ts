import { css } from 'lit';
import { baseStyles } from './base-styles.ts';

/** Text for screen readers alone. */
export const unseenStyles = css`
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;

/** The look of everything that is shown in a sheet: headings, buttons, rows and fields. */
export const panelStyles = [
  baseStyles,
  unseenStyles,
  css`
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr);
      align-content: start;
      gap: var(--space-3);
      overflow-wrap: anywhere;
    }
    p,
    h3 {
      margin: 0;
    }
    h3 {
      margin-top: var(--space-3);
      color: var(--ink-soft);
      font-size: 0.875rem;
      font-weight: 650;
      letter-spacing: 0.02em;
    }
    h3:first-child {
      margin-top: 0;
    }
    .soft {
      color: var(--ink-soft);
      font-size: 0.875rem;
    }
    .problem {
      color: var(--danger);
    }
    .actions {
      display: flex;
      flex-wrap: wrap;
      gap: var(--space-2);
    }
    .actions > * {
      flex: 1 1 auto;
    }
    .button {
      display: inline-flex;
      align-items: center;
      justify-content: center;
      gap: var(--space-2);
      min-height: 44px;
      padding: var(--space-2) var(--space-4);
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--surface-raised);
      font-weight: 600;
      transition: filter var(--quick);
    }
    .button:active {
      filter: brightness(0.9);
    }
    .button.primary {
      background: var(--accent);
      color: var(--on-accent);
    }
    .button.danger {
      color: var(--danger);
    }
    .button:disabled {
      opacity: 0.5;
      cursor: default;
    }
    .group {
      border-radius: var(--radius);
      background: var(--surface-raised);
    }
    .group > * + * {
      border-top: 1px solid var(--line);
    }
    .row {
      display: flex;
      align-items: center;
      gap: var(--space-2) var(--space-3);
      width: 100%;
      min-height: 48px;
      padding: var(--space-2) var(--space-3);
      text-align: start;
    }
    .grow {
      flex: 1;
      min-width: 0;
    }
    .grow > .soft {
      display: block;
    }
    .field {
      width: 100%;
      min-height: 44px;
      padding: var(--space-2) var(--space-3);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      background: var(--surface);
      color: inherit;
      font: inherit;
    }
  `,
];
