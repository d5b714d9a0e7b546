import { css } from 'lit';

export const figureStyles = css`
  :host {
    display: flex;
    width: 100%;
    max-width: calc(34 * var(--unit));
    margin: 0 auto;
    font-size: var(--label);
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  dl {
    display: contents;
  }
  .figure,
  .game,
  .pair {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    justify-content: center;
  }
  .figure,
  .game {
    padding: 0 0.25em;
  }
  /* If anything must give way, it is the end of the game's name. */
  .game {
    flex-shrink: 1;
    min-width: 44px;
  }
  .pair {
    max-width: 100%;
  }
  .pair > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  dt,
  small {
    color: var(--on-table-soft);
    font: inherit;
  }
  dd,
  b {
    margin: 0;
    font-size: calc(1.125 * var(--unit));
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  .crowded :is(dd, b) {
    font-size: min(1.125 * var(--unit), 4.9vw);
  }
  .score dd,
  .moves dd {
    min-width: 3ch;
  }
  button {
    border-radius: var(--radius);
    outline-offset: -3px !important;
  }
  /* The whole clock is the button that pauses it. */
  .clock {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    gap: 0.2em;
    min-width: 44px;
  }
  .clock .figure {
    flex: none;
  }
  .time dd {
    min-width: 4.2ch;
  }
  .clock button {
    position: absolute;
    inset: 0;
  }
  .clock .icon {
    width: calc(1.375 * var(--unit));
    height: calc(1.375 * var(--unit));
    padding: calc(0.125 * var(--unit));
    border: 1px solid #fff8;
    border-radius: 50%;
    stroke-width: 2.6;
  }
  .clock:has([aria-disabled='true']) .icon {
    opacity: 0.45;
  }
  .game .unseen {
    display: block;
  }
  @media (hover: hover) {
    button:hover:not([aria-disabled='true']) {
      background: #ffffff1f;
    }
  }
  @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
    :host {
      max-width: calc(46 * var(--unit));
    }
    .figure,
    .pair {
      flex-direction: row;
      align-items: center;
      gap: 0.4em;
    }
    dd,
    b,
    .crowded :is(dd, b) {
      font-size: calc(0.9375 * var(--unit));
      text-align: start;
    }
  }
`;
