// Makes each court card an image, one at a time, so that neither loading nor a move waits for many.
import { DECK, type Card } from '../../engine/cards.ts';
import { portrait, wholeFigure } from './courts.ts';
import type { CardLook } from './look.ts';
import { imageUrl } from './shapes.ts';
import { hasFigure, isClassic, svgOf } from './sides.ts';

/** The pause before an image that nobody waits for. */
const AHEAD_MS = 80;

interface Court {
  readonly card: Card;
  readonly fanned: boolean;
  readonly look: CardLook;
}

/** A browser keeps an image parsed for as long as an element holds it. */
const images = new Map<string, HTMLImageElement>();
const wanted: (Court & { readonly onReady: () => void })[] = [];
let ahead: Court[] = [];
let timer: ReturnType<typeof setTimeout> | undefined;

const keyOf = ({ card, fanned, look }: Court): string =>
  [card, fanned, look.face, look.fourColour].join();

/** A court card with its figure. Its look's faces must have loaded. */
export function courtSvg({ card, fanned, look }: Court): string {
  const isNight = look.face === 'night';
  const figure = isClassic(look) ? wholeFigure(card) : portrait(card, isNight, fanned);
  return svgOf({ card, fanned }, look, () => undefined, figure);
}

async function makeNext(): Promise<void> {
  const first = wanted.shift();
  const court = first ?? ahead.shift();
  if (court && !images.has(keyOf(court))) {
    const image = Object.assign(new Image(), { src: imageUrl(courtSvg(court)) });
    await image.decode();
    images.set(keyOf(court), image);
  }
  first?.onReady();
}

function schedule(): void {
  if (timer !== undefined || wanted.length + ahead.length === 0) return;
  const done = (): void => {
    timer = undefined;
    schedule();
  };
  timer = setTimeout(() => void makeNext().finally(done), wanted.length > 0 ? 0 : AHEAD_MS);
}

/** The address of a court's image. If it is not ready, `onReady` is called when it is. */
export function courtImage(court: Court, onReady: () => void): string | undefined {
  const image = images.get(keyOf(court));
  if (!image) wanted.push({ ...court, onReady });
  schedule();
  return image?.src;
}

/** Makes all of a look's courts before they are turned up, and for a fan too if there is one. */
export function prepareCourts(look: CardLook, hasFan: boolean): void {
  const courts = DECK.filter((card) => hasFigure(card, look));
  ahead = (hasFan ? [false, true] : [false])
    .flatMap((fanned) => courts.map((card) => ({ card, fanned, look })))
    .filter((court) => !images.has(keyOf(court)));
  schedule();
}
