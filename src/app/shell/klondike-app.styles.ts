import { css } from 'lit';

export const appStyles = css`
  :host {
    --focus: #fff;
    --bar: #00000059;
    --top: env(safe-area-inset-top);
    --right: env(safe-area-inset-right);
    --bottom: env(safe-area-inset-bottom);
    --left: env(safe-area-inset-left);
    /* A rem and the smallest text, as large as the screen has room for. */
    --unit: min(1rem, 5vmin);
    --label: min(var(--text-tiny), 3.75vmin);
    /* The strip and the bar never change their size, so the table keeps its room. */
    --strip-size: calc(3 * var(--unit));
    --bar-size: calc(3.5 * var(--unit));
    position: fixed;
    inset: 0;
    display: grid;
    grid-template:
      'figures' calc(var(--strip-size) + var(--top))
      'table' minmax(0, 1fr)
      'actions' calc(var(--bar-size) + var(--bottom)) / minmax(0, 1fr);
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
    display: flex;
    min-width: 0;
    padding: calc(2px + var(--top)) calc(4px + var(--right)) 2px calc(4px + var(--left));
    background: var(--bar);
  }
  main {
    grid-area: table;
    display: grid;
    margin: 0 var(--right) 0 var(--left);
  }
  /* The pictures of the cards set their own visibility. */
  .covered {
    visibility: hidden;
    opacity: 0;
  }
  action-bar {
    grid-area: actions;
    display: flex;
    padding: 3px calc(2px + var(--right)) calc(3px + var(--bottom)) calc(2px + var(--left));
    background: var(--bar);
  }
  klondike-table:has(coach-panel) {
    --dock-share: 62%;
  }
  coach-panel + stock-order {
    flex-shrink: 99;
  }
  playback-bar,
  stock-order {
    display: flex;
    flex-direction: column;
  }
  /* On a short screen it gives way to a notice, and scrolls. */
  stock-order {
    flex-shrink: 99;
  }
  .notice {
    display: grid;
    grid-template: 'text ways dismiss' / minmax(min(9em, 40vw), auto) auto auto;
    padding: 0 0 0 0.5em;
    font-size: var(--unit);
  }
  .notice p {
    grid-area: text;
    padding: 0.8em 0.5em;
  }
  .ways {
    grid-area: ways;
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    min-width: 0;
    padding: 0.375em 0 0.375em 0.25em;
  }
  .notice button {
    min-width: 2.75em;
    min-height: 2.75em;
    padding: 0 0.5em;
    border-radius: 1.375em;
    line-height: 1.1;
  }
  /* A button that wraps is centred on its line. */
  .ways > * {
    flex-grow: 1;
  }
  .notice .ways :first-child {
    flex-grow: 99;
    padding-inline: 1em;
  }
  .notice .ways :first-child,
  .finish {
    border: 1px solid var(--gold-deep);
    background: var(--gold-fill) var(--gold);
    color: var(--on-gold);
  }
  .notice .dismiss {
    grid-area: dismiss;
    position: sticky;
    top: 0;
    padding: 0;
    color: var(--ink-soft);
  }
  :is(.notice, .finish) .icon {
    width: 1.375em;
    height: 1.375em;
  }
  .notice:has(.dismiss[hidden]) {
    padding-right: 0.5em;
  }
  .finish {
    --focus: #fff;
    flex: none;
    gap: 0.5em;
    min-height: 2.75em;
    padding: 0 1.5em;
    border-radius: 1.375em;
    font-size: calc(1.125 * var(--unit));
    font-weight: 700;
  }
  /* On an upright phone the buttons have a line of their own. */
  @media (max-width: 40em) and (orientation: portrait) {
    .notice {
      grid-template: 'text dismiss' 'ways ways' / minmax(0, 1fr) auto;
    }
    .notice:has(.ways:not([hidden])) {
      width: 100%;
      padding-right: 0;
    }
    .ways {
      padding: 0 0.75em 0.625em 0.25em;
    }
    .notice .dismiss {
      align-self: start;
    }
  }
  /* So have three on a tablet. */
  @media (min-width: 40em) and (orientation: portrait) {
    .notice:has(.ways > :nth-child(3)) {
      grid-template: 'text dismiss' 'ways ways' / minmax(0, 1fr) auto;
    }
    .ways:has(> :nth-child(3)) {
      padding: 0 0.75em 0.625em 0.25em;
    }
  }
  @media (forced-colors: active) {
    table-backdrop {
      display: none;
    }
  }
  @media (min-width: 80em) and (min-height: 501px) {
    :host {
      --unit: min(1rem, 5vmin, 1.55vw);
      --label: min(var(--text-tiny), 3.75vmin, 1.3vw);
      grid-template:
        'actions figures' calc(var(--bar-size) + var(--top))
        'table table' minmax(0, 1fr) / auto minmax(0, 1fr);
    }
    game-figures {
      max-width: calc(28 * var(--unit));
      margin-right: 0;
    }
    action-bar {
      padding: calc(3px + var(--top)) 0 3px calc(12px + var(--left));
    }
  }
  @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
    :host {
      --strip-size: calc(1.75 * var(--unit));
      --bar-size: calc(4.75 * var(--unit));
      grid-template:
        'figures actions' calc(var(--strip-size) + var(--top))
        'table actions' minmax(0, 1fr) / minmax(0, 1fr) calc(var(--bar-size) + var(--right));
    }
    header {
      padding-block: var(--top) 0;
    }
    main {
      margin: 0 0 var(--bottom) var(--left);
    }
    action-bar {
      flex-direction: column;
      padding: 2px calc(2px + var(--right)) calc(2px + var(--bottom)) 2px;
      overflow: auto;
    }
  }
`;
