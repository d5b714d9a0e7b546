import { COLUMNS, FOUNDATIONS, isColumn, pileOf } from '../engine/position.ts';
import type { Column, PileId, Position } from '../engine/position.ts';
import { CARD_HEIGHT } from './cards/look.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

/** The room that the table has, in pixels. */
export interface Room extends Size {
  /** The height that the dock takes, which a long column tucks itself out of. */
  readonly reserved: number;
}

export interface LayoutOptions {
  /** The part of a face that must stay uncovered, in card widths. */
  readonly index: Size;
  /** Whether stock, waste and foundations lie below the columns. */
  readonly atBottom: boolean;
  readonly leftHanded: boolean;
  /** Whether face-down cards must be readable too. */
  readonly isOpen: boolean;
  readonly draw: number;
}

/** How far apart the cards of a column lie. */
interface Steps {
  readonly faceDown: number;
  readonly faceUp: number;
}

/** All of the table's geometry that no move changes, in pixels. */
export interface Layout {
  readonly card: Size;
  /** The corner of each pile's empty slot. */
  readonly piles: Readonly<Record<PileId, Point>>;
  /** From one card of the waste's fan to the next. */
  readonly fan: Point;
  /** From the widest to the tightest. A column takes the first at which it fits. */
  readonly steps: readonly Steps[];
  /** How far below its first card a column's last may lie: clear of the dock, and at most. */
  readonly reach: { readonly clear: number; readonly most: number };
  /** How wide the dock may be, and how far above the table's foot it stands. */
  readonly dock: { readonly width: number; readonly bottom: number };
}

// Lengths are in card widths, unless they say otherwise.

/** `faceDown` and `beyondIndex` are the strips of a column that has all the room it wants. */
const SNUG = { margin: 0.12, rowGap: 0.2, faceDown: 0.12, beyondIndex: 0.05 };
/** A portrait screen has height to spare, which makes covered cards easier to tap. */
const ROOMY = { margin: 0.3, rowGap: 0.45, faceDown: 0.2, beyondIndex: 0.21 };
/** The strips of the longest column. A covered card's index shrinks to fit its strip. */
const LEAST: Steps = { faceDown: 0.04, faceUp: 0.25 };
/** Only a tall dock squeezes a column this far. Past that, the column goes under it. */
const LEAST_BESIDE_DOCK = 0.19;
const FOOT = 0.06;
/** Six face down, and King to Ace. */
const LONGEST_COLUMN = 6 * LEAST.faceDown + 12 * LEAST.faceUp + CARD_HEIGHT;
const SIDEWAYS_HEIGHT = 4 * CARD_HEIGHT + 0.4;
/** In the bottom layout, columns keep this much room, and come down towards the thumb by the rest. */
const AMPLE_COLUMN = 8;
const WIDEST_CARD_PX = 156;
/** Below the stock, for the count of its cards. */
const COUNT_PX = 10;
/** The stock looks one card thicker for each so many. */
const STOCK_LAYER = { cards: 6, rise: 0.02 };

/** On a phone held sideways, stock and foundations stand beside the columns. */
const isSideways = ({ width, height }: Size): boolean => height < 480 && width > height * 1.2;

const gapFor = (room: Size): number => (room.width < 600 ? 0.07 : 0.16);

const spacingFor = (room: Size): typeof SNUG => (room.height > room.width * 1.15 ? ROOMY : SNUG);

/** The width of a card in pixels: the most at which the longest column fits. Only the room decides. */
export function cardWidthIn(room: Size): number {
  const { margin, rowGap } = spacingFor(room);
  const upright = 2 * margin + CARD_HEIGHT + rowGap + LONGEST_COLUMN;
  const [lanes, height] = isSideways(room) ? [9.3, SIDEWAYS_HEIGHT] : [7, upright];
  const across = room.width / (lanes + (lanes + 1) * gapFor(room));
  return Math.max(1, Math.floor(Math.min(across, room.height / height, WIDEST_CARD_PX)));
}

export function layOut(room: Room, options: LayoutOptions): Layout {
  const { index, atBottom, leftHanded, isOpen, draw } = options;
  const sideways = isSideways(room);
  const width = cardWidthIn(room);
  const { margin, rowGap, faceDown, beyondIndex } = spacingFor(room);
  const row = sideways ? 0 : CARD_HEIGHT + rowGap;
  const bottomMargin = atBottom ? Math.max(margin, COUNT_PX / width) : FOOT;
  const free = room.height / width - margin - row - CARD_HEIGHT - bottomMargin;
  const lowered = atBottom ? Math.max(0, Math.min(free - AMPLE_COLUMN, row)) : 0;
  const columnTop = margin + (atBottom ? lowered : row);
  const rowTop = atBottom ? room.height / width - bottomMargin - CARD_HEIGHT : margin;

  // Where a thumb can reach the stock, it lies on the side of the hand that plays.
  const stockOnRight = leftHanded !== (atBottom || sideways);
  const pitch = width * (1 + gapFor(room));
  const at = (lane: number, y: number): Point => ({
    x: Math.round((room.width - width) / 2 + (lane - 3) * pitch),
    y: Math.round(y * width),
  });
  const fromStock = (lane: number, y: number): Point => at(stockOnRight ? 6 - lane : lane, y);

  const side = Math.max(1.15, Math.min(1.6, room.width / pitch / 2 - 3.6));
  const fanStep = sideways ? index.height + 0.1 : Math.min(index.width + 0.04, pitch / width / 2);
  const besideStock = CARD_HEIGHT + ROOMY.margin;
  const wasteTop = rowTop + (atBottom ? -besideStock - (draw - 1) * fanStep : besideStock);
  const piles: Partial<Record<PileId, Point>> = {
    stock: fromStock(sideways ? -side : 0, rowTop),
    waste: sideways
      ? fromStock(-side, wasteTop)
      : fromStock(stockOnRight && draw === 3 ? 2 : 1, rowTop),
  };
  FOUNDATIONS.forEach((id, slot) => {
    piles[id] = sideways
      ? fromStock(6 + side, margin + slot * (CARD_HEIGHT + 0.07))
      : at(stockOnRight ? slot : slot + 3, rowTop);
  });
  COLUMNS.forEach((id, lane) => (piles[id] = at(lane, columnTop)));

  // Face-down cards squeeze first, then the room beyond the index, and last the index itself.
  const strips = [
    [faceDown, index.height + beyondIndex],
    [faceDown / 2, index.height + beyondIndex],
    [LEAST.faceDown, index.height],
    [LEAST.faceDown, LEAST_BESIDE_DOCK],
  ];
  const most = (free - lowered) * width;
  const fan = Math.floor(fanStep * width);
  return {
    card: { width, height: width * CARD_HEIGHT },
    piles: piles as Layout['piles'],
    fan: sideways ? { x: 0, y: fan } : { x: fan, y: 0 },
    steps: strips.map(([down, up]) => ({
      faceDown: (isOpen ? up : down) * width,
      faceUp: up * width,
    })),
    reach: { clear: most - room.reserved, most },
    dock: { width: 7 * pitch, bottom: atBottom && !sideways ? room.height - rowTop * width : 0 },
  };
}

/** The widest steps at which a column keeps clear of the dock: one of the layout's, or between two. */
function stepsFor({ down, up }: Column, { steps, reach }: Layout): Steps {
  const lengthAt = ({ faceDown, faceUp }: Steps): number =>
    down.length * faceDown + (up.length - 1) * faceUp;
  const first = steps.findIndex((each) => lengthAt(each) <= reach.clear);
  if (first === 0) return steps[0];
  const tight = steps.at(first) as Steps;
  if (first < 0) {
    const share = Math.min(1, reach.most / lengthAt(tight));
    return { faceDown: tight.faceDown * share, faceUp: tight.faceUp * share };
  }
  const wide = steps[first - 1];
  const share = (reach.clear - lengthAt(tight)) / (lengthAt(wide) - lengthAt(tight));
  const between = (name: keyof Steps): number => tight[name] + (wide[name] - tight[name]) * share;
  return { faceDown: between('faceDown'), faceUp: between('faceUp') };
}

/** The corner of each card of a pile, from the bottom up. */
export function pointsIn(layout: Layout, position: Position, pile: PileId): Point[] {
  const { x, y } = layout.piles[pile];
  const cards = pileOf(position, pile);
  const [backs, count] = [cards.down.length, cards.down.length + cards.up.length];
  const each = (point: (at: number) => Point): Point[] =>
    Array.from({ length: count }, (_, at) => point(at));
  if (isColumn(pile)) {
    // Whole pixels, so that the strips of a column are all alike.
    const steps = stepsFor(cards, layout);
    const [down, up] = [Math.floor(steps.faceDown), Math.floor(steps.faceUp)];
    return each((at) => ({ x, y: y + Math.min(at, backs) * down + Math.max(at - backs, 0) * up }));
  }
  if (pile === 'stock') {
    const rise = Math.round(STOCK_LAYER.rise * layout.card.width);
    return each((at) => ({ x, y: y - Math.floor(at / STOCK_LAYER.cards) * rise }));
  }
  const firstFanned = pile === 'waste' ? Math.max(count - position.rules.draw, 0) : count;
  return each((at) => {
    const steps = Math.max(at - firstFanned, 0);
    return { x: x + steps * layout.fan.x, y: y + steps * layout.fan.y };
  });
}

/** The box that cards cover, from a first one at `from` to a last one at `to`. */
export const boxAround = ({ card }: Layout, from: Point, to: Point = from): Box => ({
  x: from.x,
  y: Math.min(from.y, to.y),
  width: to.x - from.x + card.width,
  height: Math.abs(to.y - from.y) + card.height,
});

export const isSamePoint = (a: Point, b: Point | undefined): boolean => a.x === b?.x && a.y === b.y;
