import { css } from 'lit';

export const sheetStyles = css`
  dialog {
    flex-direction: column;
    width: min(34rem, 100% - 2rem);
    max-width: none;
    max-height: min(48rem, 100% - 1.5rem);
    padding: 0;
    overflow: hidden;
    border: 1px solid transparent;
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 12px 48px #0007;
    animation: enter calc(var(--quick) * 1.5) var(--ease);
  }
  dialog[open] {
    display: flex;
  }
  /* Light, so that a theme and the win's cascade show through as they are. */
  dialog::backdrop {
    background: #0003;
  }
  .centred {
    width: min(24rem, 100% - 2rem);
  }
  .top {
    display: flex;
    align-items: center;
    padding: 8px 8px 4px;
  }
  h2 {
    flex: 1;
    min-width: 0;
    margin: 8px;
    font-size: min(1.25rem, 8vw);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }
  .centred h2 {
    font-size: min(1.375rem, 8vw);
  }
  h2:focus-visible {
    outline: none;
  }
  .top button {
    display: grid;
    flex: none;
    place-items: center;
    width: 44px;
    height: 44px;
    border-radius: 50%;
    color: var(--ink-soft);
    outline-offset: -3px;
  }
  .body {
    position: relative;
    padding: var(--space-1) var(--space-4) var(--space-4);
    overflow: hidden auto;
    overscroll-behavior: contain;
  }
  @media (hover: hover) {
    .top button:hover {
      background: var(--surface-raised);
    }
  }
  @media (max-width: 36rem) {
    .sheet {
      width: 100%;
      max-height: calc(100% - 2.5rem - env(safe-area-inset-top));
      margin-bottom: 0;
      border-radius: var(--radius-large) var(--radius-large) 0 0;
    }
    .sheet .body {
      padding-bottom: calc(var(--space-4) + env(safe-area-inset-bottom));
    }
  }
  @media (max-height: 500px) {
    .centred {
      width: min(34rem, 100% - 2rem);
    }
    /* A shade at the foot, which the end of the panel covers, shows that there is more. */
    .body {
      background:
        linear-gradient(var(--surface), var(--surface)) bottom / 100% 1rem no-repeat local,
        linear-gradient(#0000, #0005) bottom / 100% 0.75rem no-repeat;
    }
  }
  @keyframes enter {
    from {
      translate: 0 24px;
    }
  }
`;
