import { describe, expect, it } from 'vitest';
import { indexSize } from '../../../src/table/cards/look.ts';
import { pileBox, sceneOf } from '../../../src/table/scene.ts';
import { COLUMNS, PILES } from '../../../src/engine/position.ts';
import { DEFAULT_SETTINGS } from '../../../src/settings/settings.ts';
import { DEAL_1, LONGEST_COLUMN } from '../../support/boards.ts';
import { WON_GAME } from '../../support/won-game.ts';
import { after } from '../engine/games.ts';

const ROOMS = [
  [320, 460],
  [390, 735],
  [772, 362],
  [820, 1070],
  [1180, 700],
  [1920, 1020],
].map(([width, height]) => ({ width, height, reserved: 0 }));
const [, PHONE, SIDEWAYS, TABLET, TURNED_TABLET] = ROOMS;
const [DEALT, LONGEST] = [DEAL_1, LONGEST_COLUMN].map(
  (text) => after(text, 's', { draw: 3 }).position,
);

const OPTIONS = ['auto', 'classic', 'large'].flatMap((face) =>
  Array.from({ length: 8 }, (_, bits) => ({
    face,
    layout: bits & 1 ? 'bottom' : 'top',
    leftHanded: !!(bits & 2),
    open: !!(bits & 4),
  })),
);

const scene = (position, room, { open, ...settings } = {}, before) =>
  sceneOf({ position, open }, { settings: { ...DEFAULT_SETTINGS, ...settings } }, room, before);

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;

function faults(shown, room) {
  return PILES.flatMap((pile) => {
    const box = pileBox(shown, pile);
    const isInside =
      Math.min(box.x, box.y, room.width - box.x - box.width, room.height - box.y - box.height) >= 0;
    const others = PILES.filter((other) => other !== pile).map((other) => pileBox(shown, other));
    return [
      !isInside && `${pile} is outside`,
      others.some((other) => overlap(box, other)) && `${pile} is covered`,
    ].filter(Boolean);
  });
}

/** The thinnest strip of a face-up card, in card widths. */
const thinnest = ({ piles }) =>
  Math.min(
    ...COLUMNS.flatMap((pile) => piles[pile]).map((spot) => (spot.faceUp && spot.strip) || 1),
  );

describe('the layout', () => {
  it.each(ROOMS)('keeps every pile whole and apart, at one size, in $width×$height', (room) => {
    const sizes = new Set();
    for (const options of OPTIONS)
      for (const position of [DEALT, LONGEST])
        for (const reserved of [0, 0.42 * room.height]) {
          const shown = scene(position, { ...room, reserved }, options);
          expect(faults(shown, room), JSON.stringify({ options, reserved })).toEqual([]);
          sizes.add(shown.layout.card.width);
        }
    expect(sizes.size).toBe(1);
  });

  it.each(ROOMS)(
    'shrinks no index in an ordinary game, and none far, in $width×$height',
    (room) => {
      const usual = scene(WON_GAME.steps[22].position, room);
      expect(thinnest(usual)).toBeGreaterThan(indexSize(usual.look.face).height - 0.02);
      expect(thinnest(scene(LONGEST, room))).toBeGreaterThan(0.24);
    },
  );

  it.each(ROOMS)(
    'moves for a notice only a column that it would cover, in $width×$height',
    (room) => {
      for (const layout of ['top', 'bottom']) {
        const [calm, noticed] = [0, 60].map((reserved) =>
          scene(LONGEST, { ...room, reserved }, { layout }),
        );
        for (const pile of PILES.slice(0, -1))
          expect(noticed.piles[pile]).toEqual(calm.piles[pile]);
        const { y, height } = pileBox(noticed, 'column-7');
        expect(y + height).toBeLessThanOrEqual(room.height - noticed.layout.dock.bottom - 60);
      }
    },
  );

  it('puts a stock that a thumb can reach on the side of the hand that plays', () => {
    for (const [room, layout] of [
      [PHONE, 'bottom'],
      [SIDEWAYS, 'bottom'],
      [SIDEWAYS, 'top'],
    ])
      for (const leftHanded of [false, true]) {
        const { x, y } = scene(DEALT, room, { layout, leftHanded }).layout.piles.stock;
        expect([x < room.width / 2, y > room.height * 0.7]).toEqual([
          leftHanded,
          layout === 'bottom',
        ]);
      }
  });

  it('gives even the longest column 32 px for each face-up card on a tall phone', () => {
    const [first, second] = scene(LONGEST, PHONE).piles['column-7'].slice(6);
    expect(second.y - first.y).toBeGreaterThanOrEqual(32);
  });

  it('keeps a tablet’s big indices when it is turned', () => {
    const faces = [TABLET, TURNED_TABLET].map((room) => scene(DEALT, room).look.face);
    expect(faces).toEqual(['compact', 'compact']);
  });

  it('places only the piles that a move changes, and as it would from nothing', () => {
    let before = scene(WON_GAME.start, PHONE);
    for (const { position } of WON_GAME.steps.slice(1)) {
      const next = scene(position, PHONE, {}, before);
      expect(PILES.filter((pile) => next.piles[pile] !== before.piles[pile])).toHaveLength(2);
      expect(next).toEqual(scene(position, PHONE));
      before = next;
    }
  });
});
