import { css } from 'lit';

/** The look of what sits at the foot of the table: notices, Finish it and the playback bar. */
export const dockStyles = css`
  .plate {
    --focus: var(--accent);
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    max-width: 100%;
    min-height: 0;
    overflow: auto;
    border: 1px solid var(--line);
    border-radius: 1.125rem;
    background: var(--surface);
    color: var(--ink);
    font-size: min(0.9375rem, 6vmin);
    line-height: 1.25;
    box-shadow: 0 4px 16px #0005;
    pointer-events: auto;
    animation: rise var(--quick) var(--ease);
  }
  .plate p {
    margin: 0;
    overflow-wrap: anywhere;
  }
  .plate button {
    display: grid;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    color: var(--accent);
    font-weight: 700;
    outline-offset: -3px;
  }
  @keyframes rise {
    from {
      translate: 0 8px;
    }
  }
`;
