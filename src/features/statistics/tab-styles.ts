import { css } from 'lit';

export const tabStyles = css`
  /* The sheet keeps its full height, so that the tabs stay where they are when one is chosen. */
  :host {
    min-height: min(43rem, 100dvh - 6.5rem);
  }
  @media (max-width: 36rem) {
    :host {
      min-height: calc(100dvh - 7.25rem - env(safe-area-inset-top) - env(safe-area-inset-bottom));
    }
  }
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    container-type: inline-size;
    border-bottom: 1px solid var(--line);
  }
  [role='tab'] {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    justify-items: center;
    gap: 2px;
    padding: var(--space-1) 2px var(--space-2);
    border-radius: 8px;
    color: var(--ink-soft);
    font-size: clamp(0.72rem, 3.9cqw, var(--text-small));
    font-weight: 600;
    white-space: nowrap;
    outline-offset: -3px;
  }
  [aria-selected='true'] {
    color: var(--accent);
  }
  [aria-selected='true']::after {
    content: '';
    position: absolute;
    inset: auto 0 -1px;
    border-top: 3px solid;
    border-radius: 3px 3px 0 0;
  }
  [role='tabpanel'] {
    display: inherit;
    grid-template-columns: inherit;
    gap: inherit;
    border-radius: var(--radius);
  }
  .shown {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin-block: calc(-1 * var(--space-2));
  }
  .shown .button {
    flex: none;
    padding-inline: var(--space-2);
  }
  .shown .icon {
    width: 1.25em;
    height: 1.25em;
  }
  @container (max-width: 16rem) {
    [role='tab'] {
      flex-basis: 40%;
    }
  }
`;
