import { css } from 'lit';

export const themesStyles = css`
  .preview {
    position: relative;
    display: flex;
    justify-content: center;
    height: 7.5rem;
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow: var(--shadow);
    forced-color-adjust: none;
  }
  playing-card {
    position: relative;
    height: fit-content;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 3px #0006;
  }
  /* A hand, spread in an arc. */
  .preview playing-card {
    width: min(16.5%, 3.875rem);
    margin: 0.75rem 0.125rem 0;
    rotate: calc(var(--place, 0) * 6deg);
    translate: 0 calc(var(--place, 0) * var(--place, 0) * 0.19rem);
  }
  .preview playing-card:nth-of-type(1) {
    --place: -2;
  }
  .preview playing-card:nth-of-type(2) {
    --place: -1;
  }
  .preview playing-card:nth-of-type(4) {
    --place: 1;
  }
  .preview playing-card:nth-of-type(5) {
    --place: 2;
  }
  /* It stays in view while the choices scroll, where the screen has the height to spare. */
  @media (min-height: 40em) {
    .stage {
      position: sticky;
      top: calc(-1 * var(--space-1));
      z-index: 2;
      margin: calc(-1 * var(--space-1)) calc(-1 * var(--space-2)) calc(-1 * var(--space-2));
      padding: var(--space-1) var(--space-2) var(--space-2);
      background: var(--surface);
    }
    input,
    button {
      scroll-margin-top: 9rem;
    }
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5rem, 28%), 1fr));
    gap: var(--space-3);
    margin: 0;
    padding: var(--space-1) var(--space-1) 0;
  }
  .tiles:is(.back, .face, .locked) {
    grid-template-columns: repeat(auto-fill, minmax(max(4rem, 20%), 1fr));
    column-gap: var(--space-2);
  }
  .tile {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.375rem;
    color: var(--ink-soft);
    font-size: var(--text-small);
    line-height: 1.2;
    text-align: center;
  }
  .tile input {
    position: absolute;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    outline-offset: 5px;
    appearance: none;
  }
  .picture {
    position: relative;
    border-radius: 0.625rem;
  }
  :is(.tiles.back, .face) .picture {
    justify-self: center;
    width: min(100%, 4.25rem);
    border-radius: 0.375rem;
  }
  .picture img {
    width: 100%;
    object-fit: cover;
  }
  .tile :checked + .picture {
    outline: 3px solid var(--good);
    outline-offset: 2px;
  }
  .tile :checked ~ span {
    color: var(--ink);
    font-weight: 700;
  }
  .locked .tile {
    gap: 2px;
  }
  .locked .picture {
    display: grid;
    place-items: center;
    height: 4rem;
  }
  .locked .theme {
    width: min(100%, 4.25rem);
    opacity: 0.8;
  }
  .locked .back {
    width: 2.625rem;
  }
  .locked b {
    font-weight: 600;
  }
  .locked .icon {
    position: absolute;
    bottom: 0;
    left: calc(50% + 0.625rem);
    width: 1.375rem;
    height: 1.375rem;
    padding: 3px;
    border-radius: 50%;
    background: var(--surface);
    stroke-width: 2.2;
  }
  .note {
    margin-top: calc(-1 * var(--space-1));
    text-align: center;
  }
  /* A tick, so that the choice does not rest on colour. */
  .tile :checked + .picture::before,
  .tile :checked + .picture::after {
    content: '';
    position: absolute;
    top: -0.5rem;
    right: -0.5rem;
    z-index: 1;
    width: 1.375rem;
    height: 1.375rem;
    border-radius: 50%;
    background: var(--good);
    pointer-events: none;
    forced-color-adjust: none;
  }
  .tile :checked + .picture::after {
    background: var(--on-good);
    clip-path: polygon(22% 54%, 30% 46%, 43% 58%, 70% 29%, 79% 37%, 43% 75%);
  }
  .problem {
    scroll-margin-bottom: var(--space-4);
  }
  [aria-disabled='true'] {
    cursor: progress;
  }
`;
