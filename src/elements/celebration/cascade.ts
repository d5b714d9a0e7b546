import { rankOf, type Card } from '../../engine/cards.ts';
import type { CardLook } from '../cards/look.ts';
import type { Point } from '../table/layout.ts';
import { flight, STEP_MS, type Pose } from './flight.ts';
import { cardSprite } from './sprites.ts';

export type PlacedCard = Point & { readonly card: Card };

interface Flyer {
  readonly sprite: HTMLCanvasElement;
  readonly path: readonly Pose[];
  readonly firstStep: number;
}

/** The first cards leave slowly enough to be followed, and the rest ever faster. */
const stepsAfter = (launched: number): number => Math.max(7, 14 - launched);
/** A card trails smaller copies of itself, this many steps behind. */
const TAIL = [12, 10, 8, 6, 4, 2, 0];
/** After a stall, such as a hidden tab, the cards go on from where they were. */
const LONGEST_FRAME_MS = 100;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

function drawFlyer(
  pen: CanvasRenderingContext2D,
  flyer: Flyer,
  step: number,
  density: number,
): void {
  const { sprite, path, firstStep } = flyer;
  const [middleX, middleY] = [sprite.width / 2, sprite.height / 2];
  for (const lag of TAIL) {
    const at = step - firstStep - lag;
    const [from, to] = [path[Math.floor(at)], path[Math.floor(at) + 1]];
    if (!from || !to) continue;
    // Frames fall between steps, above all on a screen that is faster than 60 Hz.
    const between = (name: keyof Pose): number => from[name] + (to[name] - from[name]) * (at % 1);
    const size = 1 - lag * 0.022;
    pen.setTransform(
      size,
      0,
      0,
      size,
      between('x') * density + middleX,
      between('y') * density + middleY,
    );
    pen.rotate(between('turn'));
    pen.drawImage(sprite, -middleX, -middleY);
  }
}

/** Bounces the cards off the screen, Kings first. Resolves when all have gone or `signal` aborts. */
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
  let [step, nextLaunch] = [0, 0];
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
    step += Math.min(now - before, LONGEST_FRAME_MS) / STEP_MS;
    flyers = flyers.filter(({ path, firstStep }) => step - firstStep < path.length + TAIL[0]);
    pen.resetTransform();
    pen.clearRect(0, 0, canvas.width, canvas.height);
    for (const flyer of flyers) drawFlyer(pen, flyer, step, density);
    before = now;
  }
}
