import { describe, expect, it } from 'vitest';
import { indexSize } from '../../../src/table/cards/look.ts';
import { layOut, pileBox } from '../../../src/table/layout.ts';
import { COLUMNS, PILES } from '../../../src/engine/position.ts';
import { DEAL_1, LONGEST_COLUMN } from '../../support/boards.ts';
import { after } from '../engine/games.ts';

const ROOMS = [
  [320, 460],
  [390, 735],
  [772, 362],
  [820, 1070],
  [1920, 1020],
].map(([width, height]) => ({ width, height, reserved: 0 }));
const PHONE = ROOMS[1];
const USUAL = { index: indexSize('compact'), atBottom: false, leftHanded: false, isOpen: false };
const [DEALT, LONGEST] = [DEAL_1, LONGEST_COLUMN].map(
  (text) => after(text, 's', { draw: 3 }).position,
);

const OPTIONS = ['compact', 'classic', 'large'].flatMap((face) =>
  Array.from({ length: 8 }, (_, bits) => ({
    index: indexSize(face),
    atBottom: !!(bits & 1),
    leftHanded: !!(bits & 2),
    isOpen: !!(bits & 4),
  })),
);

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

function faults(position, room, options) {
  const layout = layOut(position, room, options);
  const { width, bottom } = layout.dock;
  const y = room.height - bottom - room.reserved;
  const dock = { x: (room.width - width) / 2, y, width, height: room.reserved };
  return PILES.flatMap((pile) => {
    const box = pileBox(layout, pile);
    const isInside =
      Math.min(box.x, box.y, room.width - box.x - box.width, room.height - box.y - box.height) >= 0;
    const others = PILES.filter((other) => other !== pile).map((other) => pileBox(layout, other));
    const column = position.columns[COLUMNS.indexOf(pile)];
    const read = column
      ? layout.piles[pile].cards.slice(options.isOpen ? 0 : column.down.length)
      : [];
    const strip = options.index.height * layout.card.width - 0.01;
    return [
      !isInside && `${pile} is outside`,
      [dock, ...others].some((other) => overlap(box, other)) && `${pile} is covered`,
      read.slice(1).some(({ y }, at) => y - read[at].y < strip) && `${pile} hides an index`,
    ].filter(Boolean);
  });
}

describe('the layout', () => {
  it.each(ROOMS)('keeps every pile whole, apart and readable in $width×$height', (room) => {
    for (const options of OPTIONS)
      for (const position of [DEALT, LONGEST])
        for (const reserved of [0, 0.42 * room.height]) {
          const found = faults(position, { ...room, reserved }, options);
          expect(found, JSON.stringify({ options, reserved })).toEqual([]);
        }
  });

  it('puts the stock in the bottom corner of the hand that plays', () => {
    for (const room of [PHONE, ROOMS[2]])
      for (const leftHanded of [false, true]) {
        const { x, y } = layOut(DEALT, room, { ...USUAL, atBottom: true, leftHanded }).piles.stock;
        expect([x < room.width / 2, y > room.height * 0.7]).toEqual([leftHanded, true]);
      }
  });

  it('leaves the bottom row where it is when a notice comes', () => {
    const [calm, noticed] = [0, 120].map(
      (reserved) => layOut(DEALT, { ...PHONE, reserved }, { ...USUAL, atBottom: true }).piles.stock,
    );
    expect(noticed).toEqual(calm);
  });

  it('gives even the longest column 32 px for each face-up card on a tall phone', () => {
    const [first, second] = layOut(LONGEST, PHONE, USUAL).piles['column-7'].cards.slice(6);
    expect(second.y - first.y).toBeGreaterThan(32);
  });
});
