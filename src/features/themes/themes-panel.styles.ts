import { css } from 'lit';

export const themesStyles = css`
  .preview,
  .picture {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: var(--radius);
  }
  table-backdrop {
    border-radius: inherit;
    forced-color-adjust: none;
  }
  playing-card {
    position: relative;
    border-radius: 8% / 5.7%;
    box-shadow: 0 1px 3px #0006;
  }
  .preview {
    gap: 2%;
    padding: var(--space-4) 0;
  }
  .preview playing-card {
    width: min(16.5%, 72px);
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
      scroll-margin-top: 160px;
    }
  }

  .tiles {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(5rem, 28%), 1fr));
    gap: var(--space-3);
  }
  .tiles.face {
    grid-template-columns: repeat(auto-fill, minmax(max(6rem, 40%), 1fr));
  }
  .tile {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 6px;
    color: var(--ink-soft);
    font-size: 0.875rem;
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
    height: 84px;
    background: var(--surface-raised);
  }
  .picture playing-card {
    width: 48px;
  }
  .picture playing-card + playing-card {
    margin-left: 6px;
  }
  .table .picture {
    height: 68px;
  }
  .picture img {
    width: 100%;
    height: 100%;
    border-radius: inherit;
    object-fit: cover;
  }
  .tile :checked + .picture {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }
  .tile :checked ~ span {
    color: var(--ink);
    font-weight: 650;
  }
  /* A tick, so that the choice does not rest on colour. */
  .tile :checked + .picture::before,
  .tile :checked + .picture::after {
    content: '';
    position: absolute;
    top: -7px;
    right: -7px;
    z-index: 1;
    width: 22px;
    height: 22px;
    border-radius: 50%;
    background: var(--accent);
    pointer-events: none;
    forced-color-adjust: none;
  }
  .tile :checked + .picture::after {
    background: var(--on-accent);
    clip-path: polygon(22% 54%, 30% 46%, 43% 58%, 70% 29%, 79% 37%, 43% 75%);
  }
  .problem {
    scroll-margin-bottom: var(--space-4);
  }
  [aria-disabled='true'] {
    cursor: progress;
  }
`;
