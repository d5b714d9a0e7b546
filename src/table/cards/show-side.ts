import { css } from 'lit';
import { afterPaint, onDemand } from '../../ui/on-demand.ts';
import type { CardLook } from './look.ts';
import { imageUrl } from './shapes.ts';
import { coloursOf, hasFigure, svgOf, type Side } from './sides.ts';

const courts = onDemand(async () => {
  // The figures are large, and the first frame does without them.
  await new Promise<void>(afterPaint);
  return import('./court-images.ts');
});

/** For an element that `showSide` draws in. */
export const sideStyles = css`
  .side {
    aspect-ratio: 5/7;
    border-radius: 8%/5.7%;
    background-size: 100% 100%;
    forced-color-adjust: none;
  }
  .side svg {
    display: block;
  }
`;

/** The back, as a CSS image. */
export const backImage = (look: CardLook): string => `url("${imageUrl(svgOf({}, look))}")`;

/**
 * Draws a side of a card in an element. A back or a court is an image, which the page treats as one
 * thing however fine it is. The other faces are a few paths, which are quicker to make inline.
 * If a court had to do without its figure, `onArrival` is called when that is ready.
 */
export function showSide(
  element: HTMLElement,
  side: Side,
  look: CardLook,
  onArrival: () => void,
): void {
  const { card, strip } = side;
  const isCourt = card !== undefined && hasFigure(card, look);
  // A covered court's image is made too, so that the move that uncovers it need not wait.
  const court = isCourt && courts(onArrival)?.courtImage({ card, look }, onArrival);
  const figure = strip === undefined && court && `url("${court}")`;
  const image = card === undefined ? backImage(look) : figure;
  element.style.backgroundColor = coloursOf(0, look).paper;
  element.style.backgroundImage = image || '';
  if (image) element.replaceChildren();
  else element.innerHTML = svgOf(side, look);
}
