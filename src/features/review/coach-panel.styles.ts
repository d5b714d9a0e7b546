import { css } from 'lit';
import { dockStyles } from '../../ui/dock-styles.ts';
import { panelStyles } from '../../ui/panel-styles.ts';

/** Sizes are in em, and the text stops growing where the panel would leave the cards no room. */
export const coachPanelStyles = [
  panelStyles,
  dockStyles,
  css`
    :host {
      display: flex;
      flex-direction: column;
      width: min(100%, 36rem);
      overflow-wrap: normal;
      container-type: inline-size;
    }
    .plate {
      display: grid;
      grid-template:
        'heading corner' auto
        'text text' minmax(1.4em, 1fr)
        'graph graph' auto
        'ways ways' auto / minmax(0, 1fr) auto;
      align-items: stretch;
      padding: 0 0 0.5em;
      font-size: min(1rem, 4.7vmin);
      line-height: 1.3;
      outline: none;
    }
    h2 {
      grid-area: heading;
      align-self: center;
      margin: 0;
      padding: 0.4em 0 0 0.85em;
      font: 600 1.125em / 1.15 var(--font-display);
    }
    h2.good {
      color: var(--good);
    }
    h2.bad,
    .red {
      color: var(--danger);
    }
    .plate p {
      grid-area: text;
      padding: 0 0.95em;
      overflow: auto;
      outline-offset: -3px;
    }
    b {
      font-weight: 700;
      white-space: nowrap;
    }
    .plate button {
      min-width: max(44px, 2.6em);
      min-height: max(44px, 2.6em);
    }
    .corner {
      grid-area: corner;
      display: flex;
      align-self: start;
      margin-bottom: -6px;
    }
    .corner button {
      padding: 0;
    }
    .corner button:not([title]) {
      font-size: 0.875em;
      text-decoration: underline;
    }
    .corner :last-child {
      color: var(--ink-soft);
    }
    .icon {
      width: 1.5em;
      height: 1.5em;
    }
    .plate .link {
      display: inline;
      min-width: 0;
      min-height: 0;
      margin: -0.75em 0;
      padding: 0.75em 0;
      text-align: start;
      text-decoration: underline;
    }
    .ways {
      grid-area: ways;
      display: flex;
      gap: 0.25em;
      padding: 0.5em 0.6em 0;
    }
    .plate .button {
      flex: 1 1 auto;
      min-height: max(44px, 2.75em);
      padding: 0.15em 0.6em;
      border-radius: 1.375em;
      font-size: 1em;
      line-height: 1.1;
    }
    .plate .primary {
      flex-grow: 2;
      color: var(--on-gold);
    }
    .plate [aria-disabled] {
      opacity: 0.6;
      cursor: default;
    }
    .graph {
      grid-area: graph;
      display: grid;
      grid-template-columns: auto minmax(0, 1fr) auto;
      align-items: center;
      padding: 0.25em 0 0.2em;
    }
    .has-graph p {
      font-size: 0.9375em;
    }
    @media (max-height: 620px) {
      .has-graph .ways {
        padding-top: 0.1em;
      }
      chance-graph {
        --plot-height: 2.25em;
      }
    }
    @media (max-height: 500px) and (min-aspect-ratio: 5/4) {
      :host {
        width: 100%;
      }
      .plate {
        padding-bottom: 0.4em;
        font-size: min(0.9375rem, 4.2vmin);
      }
      .ways {
        padding-top: 0.2em;
      }
      .has-graph {
        grid-template:
          'heading heading corner' auto
          'text graph graph' minmax(44px, 1fr)
          'ways ways ways' auto / minmax(0, 1fr) 6.5em auto;
      }
      .has-graph p {
        padding-right: 0;
      }
      @container (min-width: 440px) {
        .plate {
          grid-template:
            'heading ways corner' auto
            'text text text' minmax(1.4em, 1fr) / minmax(7em, 1fr) auto auto;
        }
        .has-graph {
          grid-template:
            'heading ways ways corner' auto
            'text text graph graph' minmax(44px, 1fr) / minmax(7em, 1fr) auto 10em auto;
        }
        .corner {
          align-self: center;
          margin: 0;
        }
        h2 {
          padding-top: 0;
        }
        .plate .ways {
          padding: 0.3em 0 0.2em;
        }
        .plate .button {
          padding-inline: 0.8em;
        }
      }
    }
  `,
];
