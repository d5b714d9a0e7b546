// Makes each court card an image, one at a time, so that neither loading nor a move waits for many.
import { type Card } from '../../engine/cards.ts';
import { portrait, wholeFigure } from './courts.ts';
import type { CardLook } from './look.ts';
import { imageUrl } from './shapes.ts';
import { isClassic, svgOf } from './sides.ts';

interface Court {
  readonly card: Card;
  readonly look: CardLook;
}

/** A browser keeps an image parsed for as long as an element holds it. */
const images = new Map<string, HTMLImageElement>();
const wanted: (Court & { readonly onReady: () => void })[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

const keyOf = ({ card, look }: Court): string =>
  [card, look.face, look.isNight, look.fourColour].join();

/** A court card with its figure. */
export function courtSvg({ card, look }: Court): string {
  const figure = isClassic(look) ? wholeFigure(card) : portrait(card, !!look.isNight);
  return svgOf({ card }, look, figure);
}

async function makeNext(): Promise<void> {
  const court = wanted.shift() as (typeof wanted)[number];
  if (!images.has(keyOf(court))) {
    const image = Object.assign(new Image(), { src: imageUrl(courtSvg(court)) });
    await image.decode();
    images.set(keyOf(court), image);
  }
  court.onReady();
}

function schedule(): void {
  if (timer !== undefined || wanted.length === 0) return;
  const done = (): void => {
    timer = undefined;
    schedule();
  };
  timer = setTimeout(() => void makeNext().finally(done));
}

/** The address of a court's image. If it is not ready, `onReady` is called when it is. */
export function courtImage(court: Court, onReady: () => void): string | undefined {
  const image = images.get(keyOf(court));
  if (!image) wanted.push({ ...court, onReady });
  schedule();
  return image?.src;
}
