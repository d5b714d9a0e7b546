import { rankOf, type Card } from '../../engine/cards.ts';
import type { CardLook } from '../cards/look.ts';
import { flight, STEP_MS, type Point } from './flight.ts';
import { cardSprite } from './sprites.ts';

export type PlacedCard = Point & { readonly card: Card };

interface Flyer {
  readonly sprite: HTMLCanvasElement;
  readonly path: readonly Point[];
  readonly firstStep: number;
}

/** The first cards leave slowly enough to be followed, and the rest ever faster. */
const stepsAfter = (launched: number): number => Math.max(6, 20 - launched * 1.5);
/** After a stall, such as a hidden tab, the cards go on from where they were. */
const LONGEST_FRAME_MS = 100;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/**
 * Bounces the cards off the screen, Kings first. The canvas is never cleared, so each leaves a
 * ribbon of itself. Resolves when the last has gone, or `signal` aborts.
 */
export async function cascade(
  canvas: HTMLCanvasElement,
  cards: readonly PlacedCard[],
  cardWidth: number,
  look: CardLook,
  signal: AbortSignal,
): Promise<void> {
  const stage = { width: canvas.clientWidth, height: canvas.clientHeight, cardWidth };
  const density = Math.min(devicePixelRatio, 2);
  canvas.width = stage.width * density;
  canvas.height = stage.height * density;
  const pen = canvas.getContext('2d');
  const waiting = [...cards].sort((a, b) => rankOf(b.card) - rankOf(a.card) || a.x - b.x);
  let flyers: Flyer[] = [];
  let [step, nextLaunch, owed] = [0, 0, 0];
  let before = await nextFrame();

  while (pen && !signal.aborted && waiting.length + flyers.length > 0) {
    const next = step >= nextLaunch && waiting.shift();
    if (next) {
      // A canvas shows none of its children, so a card can be drawn there unseen.
      const sprite = await cardSprite(next.card, look, Math.round(cardWidth * density), canvas);
      flyers.push({ sprite, path: flight(next, stage, Math.random), firstStep: step });
      nextLaunch = step + stepsAfter(cards.length - waiting.length);
    }
    const now = await nextFrame();
    for (owed += Math.min(now - before, LONGEST_FRAME_MS); owed > 0; owed -= STEP_MS, step++) {
      flyers = flyers.filter(({ path, firstStep }) => step - firstStep < path.length);
      for (const { sprite, path, firstStep } of flyers) {
        const { x, y } = path[step - firstStep];
        pen.drawImage(sprite, Math.round(x * density), Math.round(y * density));
      }
    }
    before = now;
  }
}
