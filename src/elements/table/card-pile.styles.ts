import { css } from 'lit';

// A pile starts no stacking context, so that a card in motion can pass over every other pile.
export const pileStyles = css`
  :host,
  .card,
  .slot,
  .ring,
  .count,
  playing-card {
    position: absolute;
  }
  .slot,
  .ring,
  playing-card {
    width: var(--card);
    height: calc(var(--card) * 1.4);
    border-radius: calc(var(--card) * 0.08);
  }
  .slot {
    display: grid;
    place-items: center;
    border: 1.5px solid #ffffff8c;
    background: var(--slot, #0003);
    color: #ffffffb3;
  }
  :host([pile='waste']) .slot {
    border-style: dotted;
  }
  div.slot {
    scale: 0.98;
  }
  .slot svg {
    width: min(56%, 64px);
    height: auto;
    stroke-width: 1.5;
  }
  .suit {
    fill: currentColor;
  }
  .card,
  .slot {
    touch-action: none;
    outline: none;
  }
  .card[aria-disabled='true'] {
    cursor: default;
  }
  :host([pile='stock']) .card,
  .ring,
  .count,
  playing-card {
    pointer-events: none;
  }
  playing-card {
    top: 0;
    left: 0;
    contain: size layout;
    backface-visibility: hidden;
    transition: translate var(--quick) var(--ease);
  }
  .card:not(.stacked) > playing-card {
    box-shadow:
      0 0 1px #0008,
      0 calc(var(--card) * 0.02) calc(var(--card) * 0.05) #0005;
  }
  .card.lifted > playing-card {
    translate: 0 calc(var(--card) * -0.06);
    outline: var(--edge) solid var(--lift);
    outline-offset: -1px;
    box-shadow: 0 calc(var(--card) * 0.08) calc(var(--card) * 0.2) #0009;
  }
  .card.dragged {
    z-index: 300;
    will-change: transform;
  }
  .card.dragged > playing-card {
    box-shadow: 0 calc(var(--card) * 0.1) calc(var(--card) * 0.24) #0006;
  }
  :host {
    --edge: max(3px, var(--card) * 0.035);
  }
  .hint {
    --tone: var(--hint);
  }
  .loss {
    --tone: #ff8a5c;
  }
  .card:is(.hint, .loss) > playing-card {
    outline: var(--edge) solid var(--tone);
    outline-offset: -1px;
    box-shadow:
      0 0 0 var(--edge) #002a30,
      0 0 14px 3px var(--tone);
  }
  .ring {
    right: 0;
    bottom: 0;
    z-index: 1;
    outline: 3px solid #fff;
    background: #ffffff26;
    opacity: 0;
    transition: opacity var(--quick);
  }
  :host([data-target]) .ring {
    opacity: 0.55;
  }
  :host([data-over]) .ring {
    outline-color: var(--lift);
    opacity: 1;
  }
  .ring:is(.hint, .loss) {
    outline: var(--edge) dashed var(--tone);
    background: none;
    box-shadow: 0 0 0 var(--edge) #002a30;
    opacity: 1;
  }
  /* A pointer under the destination, so that the highlight has a shape as well as a colour. */
  .ring:is(.hint, .loss)::after {
    content: '';
    position: absolute;
    inset: auto calc(50% - 10px) -9px;
    aspect-ratio: 3/2;
    background: var(--tone);
    clip-path: polygon(50% 0, 100% 100%, 0 100%);
    forced-color-adjust: none;
  }
  :focus-visible::after {
    content: '';
    position: absolute;
    inset: -4px;
    z-index: 2;
    border: 3px solid #fff;
    border-radius: calc(var(--card) * 0.08 + 4px);
    box-shadow:
      0 0 0 2px #000,
      inset 0 0 0 2px #000;
    pointer-events: none;
  }
  .count {
    bottom: -7px;
    left: 50%;
    padding: 0 0.5em;
    border-radius: 1em;
    background: #000c;
    font-size: max(11px, var(--card) * 0.13);
    font-weight: 600;
    translate: -50%;
  }
`;
