import { rankOf, type Card } from '../../engine/cards.ts';
import { courtSvg } from '../cards/court-images.ts';
import { CARD_HEIGHT, type CardLook } from '../cards/look.ts';
import { imageUrl } from '../cards/shapes.ts';
import { hasFigure, svgOf } from '../cards/sides.ts';
import type { Point } from '../layout.ts';

export type PlacedCard = Point & { readonly card: Card };

interface Pose extends Point {
  /** In radians. */
  readonly turn: number;
}

interface Stage {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
}

/** The time between two poses of a flight. */
const STEP_MS = 1000 / 60;

/** In screen heights for each step squared, so that a fall takes as long on any screen. */
const GRAVITY = 0.0007;

/** The path of a card that leaps from its pile and bounces off the screen, one pose for each step. */
function flight(from: Point, stage: Stage): Pose[] {
  const { width, height, cardWidth } = stage;
  const floor = height - cardWidth * CARD_HEIGHT;
  // A card more often takes the long way across.
  const direction = Math.random() < (from.x + cardWidth / 2) / width ? -1 : 1;
  const across = direction * (width + cardWidth) * (0.0035 + Math.random() * 0.0045);
  const bounce = 0.62 + Math.random() * 0.22;
  const spin = direction * (0.012 + Math.random() * 0.03);
  let fall = -height * Math.random() * 0.012;
  let { x, y } = from;
  const path: Pose[] = [];
  while (x > -cardWidth * 1.5 && x < width + cardWidth / 2) {
    x += across;
    y += fall += height * GRAVITY;
    if (y > floor) [y, fall] = [floor, -fall * bounce];
    path.push({ x, y, turn: path.length * spin });
  }
  return path;
}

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

/** A card as a bitmap `width` pixels wide, which is far quicker to stamp than its vectors. */
async function spriteOf(card: Card, look: CardLook, width: number): Promise<HTMLCanvasElement> {
  const height = Math.round(width * CARD_HEIGHT);
  const svg = hasFigure(card, look)
    ? courtSvg({ card, fanned: false, look })
    : svgOf({ card }, look, () => undefined);
  const image = new Image();
  // Firefox draws no SVG that lacks a size.
  image.src = imageUrl(svg.replace(' ', ` width="${width}" height="${height}" `));
  await image.decode();
  const sprite = Object.assign(document.createElement('canvas'), { width, height });
  sprite.getContext('2d')?.drawImage(image, 0, 0);
  return sprite;
}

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
      const sprite = await spriteOf(next.card, look, Math.round(cardWidth * density));
      flyers.push({ sprite, path: flight(next, stage), firstStep: step });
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
