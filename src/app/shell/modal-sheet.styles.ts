import { css } from 'lit';

export const sheetStyles = css`
  dialog {
    flex-direction: column;
    width: min(32rem, 100% - 2rem);
    max-width: none;
    max-height: min(50rem, 100% - 1.5rem);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-large);
    background: var(--surface);
    color: var(--ink);
    box-shadow: 0 12px 48px #0008;
    animation: enter calc(var(--quick) * 1.5) var(--ease);
  }
  dialog[open] {
    display: flex;
  }
  /* Light, so that a theme shows through as it is. */
  dialog::backdrop {
    background: #0004;
  }
  .centred {
    width: min(24rem, 100% - 2rem);
  }
  .top {
    --corner: clamp(44px, 12vmin, var(--target));
    position: relative;
    display: grid;
    grid-template-columns: var(--corner) minmax(0, 1fr) var(--corner);
    align-items: center;
    padding: 6px 8px 12px;
  }
  /* A gold rule with a diamond at its middle. */
  .top::before,
  .top::after {
    content: '';
    position: absolute;
    inset: auto 15% 8px;
    height: 1px;
    background: linear-gradient(90deg, #b9852a00, var(--gold-deep), #b9852a00);
  }
  .top::after {
    inset: auto calc(50% - 3.5px) 5px;
    height: 7px;
    background: var(--gold-deep);
    box-shadow: 0 0 0 4px var(--surface);
    rotate: 45deg;
  }
  h2 {
    grid-column: 2;
    margin: 6px 0;
    outline: none !important;
    font: 600 min(var(--text-title), 7vw) / 1.15 var(--font-display);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .top button {
    display: grid;
    place-items: center;
    height: var(--corner);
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
      background: var(--surface-sunken);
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
  /* The card at a game's end keeps to the foot of the screen, and leaves the rest as it is. */
  dialog:has(result-panel) {
    width: min(28rem, 100% - 1rem);
    margin-bottom: max(0.5rem, env(safe-area-inset-bottom));
    animation: rise var(--slow) var(--ease);
  }
  dialog:has(result-panel)::backdrop {
    background: linear-gradient(#0000 calc(100% - 14rem), #04120ce6 calc(100% - 3rem));
  }
  dialog:has(result-panel) h2 {
    margin: 0;
    font-size: min(1.875rem, 8vmin);
  }
  @media (min-width: 40rem) and (orientation: landscape) {
    dialog:has(result-panel) {
      width: min(44rem, 100% - 1rem);
    }
  }
  @keyframes rise {
    from {
      translate: 0 110%;
    }
  }
  @keyframes enter {
    from {
      translate: 0 24px;
    }
  }
`;
