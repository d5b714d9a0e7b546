import { css } from 'lit';

export const pictureStyles = css`
  .felt {
    display: grid;
    border-radius: 10px;
    background: var(--felt);
    color: var(--on-table);
    forced-color-adjust: none;
  }
  .move {
    grid-template-columns: var(--card) 20px var(--card);
    align-items: center;
    gap: 2px;
    --card: clamp(34px, 10.5vw, 44px);
    padding: 8px;
  }
  .move .icon {
    width: 20px;
  }
  .layout {
    grid-template-columns: repeat(7, minmax(0, 3rem));
    justify-content: center;
    gap: 8px 4px;
    padding: 8px 8px 12px;
  }
  .layout > div {
    display: grid;
    grid-template-columns: subgrid;
    align-items: start;
    row-gap: 4px;
  }
  .foundations {
    grid-column: 4 / -1;
  }
  .columns,
  .bracket {
    grid-column: 1 / -1;
  }
  .bracket {
    display: grid;
    justify-content: center;
    background: linear-gradient(#fff8, #fff8) center / 100% 1px no-repeat;
  }
  .number {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.375rem;
    height: 1.375rem;
    border-radius: 50%;
    background: var(--lift);
    color: #241b00;
    font-size: var(--text-small);
  }
  .slot {
    aspect-ratio: 5/7;
    border: 1px solid #fff8;
    border-radius: 4px;
    background: #0002;
  }
  /* A card is 140% of the pile's width high. These leave its index, or a sliver of its back. */
  playing-card + playing-card {
    margin-top: -92%;
  }
  [data-down] + playing-card {
    margin-top: -126%;
  }
`;
