import type { Card } from '../../engine/cards.ts';
import type { CardLook } from '../cards/look.ts';
import '../cards/playing-card.ts';

/** A card as a bitmap `width` pixels wide, which is far quicker to stamp than its vectors. */
export async function cardSprite(
  card: Card,
  look: CardLook,
  width: number,
  workshop: HTMLElement,
): Promise<HTMLCanvasElement> {
  const sprite = document.createElement('canvas');
  sprite.width = width;
  sprite.height = width * 1.4;

  const element = Object.assign(document.createElement('playing-card'), { card, look });
  workshop.append(element);
  await element.updateComplete;
  element.remove();
  const svg = element.renderRoot.querySelector('svg') as SVGSVGElement;
  // Firefox draws no SVG that lacks a size.
  svg.setAttribute('width', String(sprite.width));
  svg.setAttribute('height', String(sprite.height));

  const image = new Image();
  const source = new XMLSerializer().serializeToString(svg);
  image.src = URL.createObjectURL(new Blob([source], { type: 'image/svg+xml' }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  sprite.getContext('2d')?.drawImage(image, 0, 0);
  return sprite;
}
