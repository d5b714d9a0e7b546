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
      display: flex;
      align-items: center;
      gap: var(--space-3);
      margin-top: var(--space-2);
      font: 600 var(--text-large) / 1.25 var(--font-display);
    }
    h3::after {
      content: '';
      flex: 1;
      border-top: 1px solid var(--line);
    }
    h3:first-child {
      margin-top: 0;
    }
    .display {
      font-family: var(--font-display);
      font-weight: 600;
      line-height: 1.2;
    }
    .soft {
      color: var(--ink-soft);
      font-size: var(--text-small);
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
      min-height: var(--target);
      padding: var(--space-2) var(--space-4);
      border: 1px solid var(--line);
      border-radius: var(--radius-large);
      background: var(--surface-raised);
      box-shadow: var(--shadow);
      font-weight: 650;
      line-height: 1.2;
    }
    .button.primary {
      min-height: 3rem;
      border-color: var(--gold-deep);
      background: var(--gold-fill) var(--gold);
      box-shadow:
        inset 0 1px #fff9,
        0 2px 4px #5a3a0838;
      color: var(--on-gold);
      font-size: 1.0625rem;
      font-weight: 700;
    }
    .button.quiet {
      border-color: transparent;
      background: none;
      box-shadow: none;
      color: var(--accent);
    }
    .button.danger {
      color: var(--danger);
    }
    .button:disabled {
      opacity: 0.5;
      box-shadow: none;
      cursor: default;
    }
    .button:enabled:active {
      translate: 0 1px;
      box-shadow: none;
    }
    .group {
      border: 1px solid var(--line);
      border-radius: var(--radius);
      background: var(--surface-raised);
      box-shadow: var(--shadow);
    }
    .group > * + * {
      border-top: 1px solid var(--line);
    }
    .group > :first-child {
      border-start-start-radius: inherit;
      border-start-end-radius: inherit;
    }
    .group > :last-child {
      border-end-start-radius: inherit;
      border-end-end-radius: inherit;
    }
    .row {
      display: flex;
      align-items: center;
      gap: var(--space-2) var(--space-3);
      width: 100%;
      min-height: 3rem;
      padding: var(--space-2) var(--space-3);
      text-align: start;
    }
    .row > .icon {
      color: var(--accent);
    }
    button.row {
      font-weight: 600;
    }
    .grow {
      flex: 1;
      min-width: 0;
    }
    .grow > .soft {
      display: block;
      font-weight: 400;
      line-height: 1.3;
    }
    .field {
      width: 100%;
      min-height: var(--target);
      padding: var(--space-2) var(--space-3);
      border: 1px solid var(--line-strong);
      border-radius: var(--radius);
      background: var(--surface-raised);
      color: inherit;
      font: inherit;
    }
    .illustration {
      flex: none;
      width: 3rem;
      height: 3rem;
      overflow: visible;
    }
    /* A piece of the table, for the one thing in a sheet that matters most. */
    .felt {
      --ink: var(--on-table);
      --ink-soft: var(--on-table-soft);
      --accent: var(--gold);
      --on-accent: var(--on-gold);
      --surface-raised: #0003;
      --surface-sunken: #0004;
      --line: #fff3;
      border: 1px solid transparent;
      border-radius: var(--radius);
      background: var(--felt-fill) border-box var(--felt);
      box-shadow:
        inset 0 0 0 3px #0e4a31,
        inset 0 0 0 4px #f0c35a80,
        var(--shadow);
      color: var(--ink);
    }
    @media (hover: hover) {
      .button:enabled:hover:not(.primary, .felt),
      button.row:enabled:hover:not(.felt) {
        background: linear-gradient(#f0c35a24, #f0c35a24) var(--surface-raised);
      }
      :is(.primary, button.felt):enabled:hover {
        filter: brightness(1.06);
      }
    }
  `,
];
