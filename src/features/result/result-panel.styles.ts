import { css } from 'lit';

export const resultStyles = css`
  .outcome,
  .onward,
  .details {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--space-2);
  }
  .outcome {
    text-align: center;
  }
  .onward {
    gap: var(--space-1);
    margin-bottom: calc(-1 * var(--space-2));
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    overflow-wrap: normal;
  }
  .figures > div {
    display: flex;
    flex: 1 1 0;
    flex-direction: column-reverse;
    justify-content: start;
    padding-inline: var(--space-1);
  }
  .figures > div + div {
    border-inline-start: 1px solid var(--line);
  }
  .figures dd {
    font-size: min(1.875rem, 8vw);
    white-space: nowrap;
  }
  .figures:has(> :nth-child(4)) dd {
    font-size: min(1.5rem, 6vw);
  }
  .record {
    display: block;
    width: fit-content;
    margin: 2px auto 0;
    padding: 0 var(--space-2);
    border-radius: var(--radius);
    background: var(--gold);
    color: var(--on-gold);
  }
  .line {
    font-weight: 600;
    text-wrap: balance;
  }
  .stars {
    font-size: 2.25rem;
    vertical-align: top;
  }
  .stars > :nth-child(2) {
    --place: 1;
  }
  .stars > :nth-child(3) {
    --place: 2;
  }
  .medals {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    row-gap: var(--space-1);
    font-size: var(--text-small);
    font-weight: 600;
    line-height: 1.15;
  }
  .medals li {
    display: grid;
    flex: 1 1 0;
    align-content: start;
    justify-items: center;
    gap: 2px;
    max-width: 9rem;
    padding-inline: 2px;
    overflow-wrap: normal;
  }
  /* They come one by one, as the score's count ends. With Reduce Animations, --slow is nothing. */
  .medals li > *,
  .stars .earned,
  .record {
    animation: stamp var(--slow) calc(var(--slow) * (2 + var(--place, 0) * 0.7)) backwards;
  }
  .medals:has(.unseen) li {
    display: block;
    max-width: 3rem;
    padding: 0;
  }
  .medals:has(.unseen) .prize {
    display: block;
    width: 100%;
    min-width: 1.75rem;
  }
  .medals li > span {
    animation-name: appear;
  }
  .quietly {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
  .quietly .button {
    gap: var(--space-1);
    padding-inline: var(--space-3);
  }
  .quietly .icon {
    width: 1em;
    height: 1em;
    stroke-width: 2.6;
  }
  [aria-expanded='true'] .icon {
    rotate: 180deg;
  }
  .details {
    grid-column: 1 / -1;
  }
  .details h3 {
    font-size: 1rem;
  }
  .details li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: var(--space-1);
    line-height: 1.25;
  }
  .details .prize {
    flex: none;
    width: 2.25rem;
    height: auto;
  }
  .details li b {
    display: block;
    color: var(--ink);
  }
  .details .row {
    min-height: 0;
    font-size: var(--text-small);
  }
  @media (min-width: 40rem) and (orientation: landscape) {
    :host {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
      column-gap: var(--space-5);
    }
  }
  @keyframes stamp {
    from {
      opacity: 0;
      scale: 2.4;
      rotate: -14deg;
      animation-timing-function: ease-in;
    }
    55% {
      opacity: 1;
      scale: 0.9;
      rotate: 2deg;
    }
  }
  @keyframes appear {
    from,
    50% {
      opacity: 0;
    }
  }
`;
