import { css } from 'lit';

export const appStyles = css`
  :host {
    --focus: #fff;
    --bar: #00000059;
    --top: env(safe-area-inset-top);
    --right: env(safe-area-inset-right);
    --bottom: env(safe-area-inset-bottom);
    --left: env(safe-area-inset-left);
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 'figures' auto 'table' minmax(0, 1fr) 'actions' auto / minmax(0, 1fr);
    color: var(--on-table);
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }
  table-backdrop {
    position: absolute;
    inset: 0;
    z-index: -1;
  }
  /* A photo may be white, so what lies on one brings more shade of its own. */
  [photo] ~ * {
    --bar: #0009;
    --slot: #0009;
  }
  h1 {
    position: absolute;
    margin: 0;
    clip-path: inset(50%);
  }
  header {
    grid-area: figures;
    display: grid;
    align-items: center;
    padding: calc(2px + var(--top)) calc(6px + var(--right)) 2px calc(6px + var(--left));
    background: var(--bar);
  }
  main {
    grid-area: table;
    display: grid;
    margin: 0 var(--right) 0 var(--left);
  }
  action-bar {
    grid-area: actions;
    display: flex;
    padding: 3px calc(2px + var(--right)) calc(3px + var(--bottom)) calc(2px + var(--left));
    background: var(--bar);
  }
  playback-bar,
  stock-order {
    display: flex;
    flex-direction: column;
  }
  .notice {
    flex-wrap: nowrap;
    align-items: start;
    padding: 0 var(--space-1) 0 var(--space-2);
  }
  .notice p {
    flex: 9 1 auto;
    padding: 12px var(--space-2);
  }
  .notice div {
    display: flex;
    flex: 1 1 auto;
    flex-wrap: wrap;
    align-items: center;
  }
  .notice .dismiss {
    position: sticky;
    top: 0;
    flex: none;
    padding: 0;
    color: var(--ink-soft);
  }
  .finish {
    flex: none;
    gap: var(--space-2);
    min-height: 48px;
    padding: 0 var(--space-5);
    border-radius: 24px;
    background: var(--lift);
    color: #241b00;
    font-size: 1.0625rem;
    font-weight: 700;
    --focus: #fff;
  }
  @media (forced-colors: active) {
    table-backdrop {
      display: none;
    }
  }
  @media (min-width: 80em) and (min-height: 501px) {
    :host {
      grid-template: 'actions figures' auto 'table table' minmax(0, 1fr) / auto minmax(0, 1fr);
    }
    game-figures {
      justify-self: end;
      width: min(100%, 30rem);
    }
    action-bar {
      padding: calc(3px + var(--top)) 0 3px calc(12px + var(--left));
    }
  }
  @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
    :host {
      grid-template: 'figures actions' auto 'table actions' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    header {
      padding-block: var(--top) 0;
    }
    main {
      margin: 0 0 var(--bottom) var(--left);
    }
    action-bar {
      flex-direction: column;
      width: calc(4.5rem + var(--right));
      padding: 2px calc(2px + var(--right)) calc(2px + var(--bottom)) 2px;
      overflow: auto;
    }
  }
`;
