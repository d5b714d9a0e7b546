import { css } from 'lit';

// A pile starts no stacking context: its slot lies under the pictures, and its marks over them.
export const pileStyles = css`
  :host {
    --over-cards: 1000000;
  }
  :host,
  .card,
  .slot,
  .ring,
  .count {
    position: absolute;
  }
  .slot,
  .ring {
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
  .ring,
  .count {
    z-index: var(--over-cards);
    pointer-events: none;
  }
  .ring {
    right: 0;
    bottom: 0;
    display: none;
  }
  /* Where the last move came from. */
  .ring.last {
    display: block;
    right: calc(var(--card) / 2 - 4px);
    bottom: -13px;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--lift);
    forced-color-adjust: none;
  }
  .ring.target {
    display: block;
    outline: 2px dashed var(--lift);
    outline-offset: 1px;
  }
  :host([data-over]) .ring.target {
    outline: 3px solid var(--lift);
    outline-offset: 0;
  }
  .hint {
    --tone: var(--hint);
  }
  .loss {
    --tone: var(--loss);
  }
  .ring:is(.hint, .loss) {
    display: block;
    outline: var(--edge) dashed var(--tone);
    box-shadow: 0 0 0 var(--edge) #002a30;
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
    z-index: var(--over-cards);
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
    transform: translateX(-50%);
  }
`;
