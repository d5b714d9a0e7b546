import type { SVGTemplateResult } from 'lit';
import type { Card } from '../../engine/cards.ts';
import { rankGlyph, suitGlyph } from './glyphs.ts';

/** A face that is mostly index. `picture` takes the place of the big suit below it. */
export function bigFace(
  card: Card,
  large: boolean,
  fanned: boolean,
  picture?: SVGTemplateResult,
): SVGTemplateResult[] {
  const size = large ? 44 : 36;
  const middle = 5 + size / 2;
  return [
    rankGlyph(card, 5.5, 5, size, 'rank'),
    fanned
      ? suitGlyph(card, middle, middle + size + 5, size - 3, 'suit')
      : suitGlyph(card, 100 - middle + 1, middle, size - 3, 'suit'),
    picture ?? (fanned ? suitGlyph(card, 74, 113, 40) : suitGlyph(card, 50, 73 + size / 2, 68)),
  ];
}
