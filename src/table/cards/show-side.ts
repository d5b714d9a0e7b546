import { css } from 'lit';
import { afterPaint, onDemand } from '../../ui/on-demand.ts';
import type { CardLook } from './look.ts';
import { imageUrl } from './shapes.ts';
import { coloursOf, hasFaces, hasFigure, svgOf, type Side } from './sides.ts';

const courts = onDemand(async () => {
  // The figures are large, and the first frame does without them.
  await new Promise<void>(afterPaint);
  return import('./court-images.ts');
});

/** For an element that `showSide` draws in. */
export const sideStyles = css`
  .picture {
    aspect-ratio: 5/7;
    border-radius: 8%/5.7%;
    background-size: 100% 100%;
    forced-color-adjust: none;
  }
  .picture svg {
    display: block;
  }
`;

/** The back, as a CSS image. */
export const backImage = (look: CardLook, onArrival: () => void): string =>
  `url("${imageUrl(svgOf({}, look, onArrival))}")`;

/**
 * Draws a side of a card in an element. A back or a court is an image, which the page treats as one
 * thing however fine it is. The other faces are a few paths, which are quicker to make inline.
 * `onArrival` is called when there is better art than the stand-in that was drawn.
 */
export function showSide(
  element: HTMLElement,
  side: Side,
  look: CardLook,
  onArrival: () => void,
): void {
  const { card, fanned = false } = side;
  const isCourt = card !== undefined && hasFigure(card, look) && hasFaces(look, onArrival);
  const court = isCourt && courts(onArrival)?.courtImage({ card, fanned, look }, onArrival);
  const image = card === undefined ? backImage(look, onArrival) : court && `url("${court}")`;
  element.style.backgroundColor = coloursOf(0, look).paper;
  element.style.backgroundImage = image || '';
  if (image) element.replaceChildren();
  else element.innerHTML = svgOf(side, look, onArrival);
}

/** Gets a look's courts ready, so that turning one up costs no more than any card. */
export function prepareSides(look: CardLook, hasFan: boolean): void {
  const again = (): void => prepareSides(look, hasFan);
  if (hasFaces(look, again)) courts(again)?.prepareCourts(look, hasFan);
}
