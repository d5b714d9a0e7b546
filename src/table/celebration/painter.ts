// Draws a show's cards on canvases.
import type { Card } from '../../engine/cards.ts';
import { courtSvg } from '../cards/court-images.ts';
import { CARD_HEIGHT, type CardLook } from '../cards/look.ts';
import { imageUrl } from '../cards/shapes.ts';
import { hasFigure, svgOf } from '../cards/sides.ts';
import type { Pose, Stage } from './show.ts';

/** The clear margin round a sprite, in card widths, which holds its shadow. */
const MARGIN = 0.08;

/** A side as a bitmap, which is far quicker to stamp than its vectors. With no card, it is the back. */
async function spriteOf(
  card: Card | undefined,
  look: CardLook,
  width: number,
): Promise<HTMLCanvasElement> {
  const [height, margin] = [width * CARD_HEIGHT, width * MARGIN];
  const svg =
    card !== undefined && hasFigure(card, look) ? courtSvg({ card, look }) : svgOf({ card }, look);
  const image = new Image();
  // Firefox draws no SVG that lacks a size.
  image.src = imageUrl(svg.replace(' ', ` width="${width}" height="${height}" `));
  await image.decode();
  const sprite = document.createElement('canvas');
  [sprite.width, sprite.height] = [width + 2 * margin, height + 2 * margin];
  const pen = sprite.getContext('2d') as CanvasRenderingContext2D;
  [pen.shadowColor, pen.shadowBlur] = ['#0004', margin * 0.8];
  pen.beginPath();
  pen.roundRect(margin + 1, margin + 1, width - 2, height - 2, width * 0.08);
  pen.fill();
  pen.shadowColor = 'transparent';
  pen.drawImage(image, margin, margin);
  return sprite;
}

export type Sprites = ReadonlyMap<Card | undefined, HTMLCanvasElement>;

const density = (): number => Math.min(devicePixelRatio, 2);

export async function makeSprites(
  cards: readonly Card[],
  look: CardLook,
  cardWidth: number,
): Promise<Sprites> {
  const width = Math.round(Math.max(cardWidth, 64) * density());
  const sides = [undefined, ...cards];
  return new Map(
    await Promise.all(
      sides.map(async (side) => [side, await spriteOf(side, look, width)] as const),
    ),
  );
}

export interface Painter {
  clear(): void;
  /** Makes all that is drawn so far a little fainter. */
  fade(): void;
  draw(card: Card, pose: Pose): void;
}

export function painterOn(canvas: HTMLCanvasElement, stage: Stage, sprites: Sprites): Painter {
  const scale = density();
  [canvas.width, canvas.height] = [stage.width * scale, stage.height * scale];
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  return {
    clear() {
      pen.resetTransform();
      pen.clearRect(0, 0, canvas.width, canvas.height);
    },
    fade() {
      pen.save();
      pen.resetTransform();
      pen.globalCompositeOperation = 'destination-out';
      pen.fillStyle = '#0000000d';
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.restore();
    },
    draw(card, { x, y, turn, width, facing }) {
      const sprite = sprites.get(facing < 0 ? undefined : card) as HTMLCanvasElement;
      const across = width * (1 + 2 * MARGIN) * Math.abs(facing);
      const down = width * (CARD_HEIGHT + 2 * MARGIN);
      pen.setTransform(scale, 0, 0, scale, x * scale, y * scale);
      pen.rotate(turn);
      pen.drawImage(sprite, -across / 2, -down / 2, across, down);
    },
  };
}
