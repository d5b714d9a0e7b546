import {
  COLUMNS,
  FOUNDATIONS,
  type Column,
  type PileId,
  type Position,
} from '../engine/position.ts';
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
  /** The height that the dock takes, which no card may be under. */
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
}

/** Where a pile's empty slot is, and each of its cards from the bottom up. */
export interface PileLayout extends Point {
  readonly cards: readonly Point[];
}

export interface Layout {
  readonly card: Size;
  readonly piles: Readonly<Record<PileId, PileLayout>>;
  /** How wide the dock may be, and how far above the table's foot it stands. */
  readonly dock: { readonly width: number; readonly bottom: number };
}

// Lengths are in card widths, unless they say otherwise.

/** How far apart the cards of a column lie. `faceUp` is what shows beyond the index. */
interface Steps {
  readonly faceDown: number;
  readonly faceUp: number;
}

/** From the widest to the tightest. A long column takes the first that fits: face-down cards squeeze first. */
const STEPS: readonly Steps[] = [
  { faceDown: 0.56, faceUp: 0.45 },
  { faceDown: 0.26, faceUp: 0.3 },
  { faceDown: 0.17, faceUp: 0.1 },
  { faceDown: 0.06, faceUp: 0.1 },
  { faceDown: 0.06, faceUp: 0 },
];
const TIGHTEST = STEPS[STEPS.length - 1];
const SNUG = { margin: 0.12, rowGap: 0.26, steps: STEPS.slice(2) };
/** A portrait screen has height to spare, which makes covered cards easier to read and to tap. */
const ROOMY = { margin: 0.3, rowGap: 0.45, steps: STEPS };
/** Room for the top row and a long, but not the longest, column. Past that, the cards shrink. */
const USUAL_HEIGHT = 5.8;
const SIDEWAYS_HEIGHT = 4 * CARD_HEIGHT + 0.4;
/** In the bottom layout, columns keep this much room, and come down towards the thumb by the rest. */
const AMPLE_COLUMN = 8;
const WIDEST_CARD_PX = 156;
/** Below the stock, for the count of its cards. */
const COUNT_PX = 10;

/** On a phone held sideways, stock and foundations stand beside the columns. */
const isSideways = ({ width, height }: Size): boolean => height < 480 && width > height * 1.2;

const gapFor = (room: Size): number => (room.width < 600 ? 0.07 : 0.16);

/** The width of a card in pixels while no column is unusually long. */
export function usualCardWidth(room: Size): number {
  const [lanes, height] = isSideways(room) ? [9.3, SIDEWAYS_HEIGHT] : [7, USUAL_HEIGHT];
  const across = room.width / (lanes + (lanes + 1) * gapFor(room));
  return Math.floor(Math.min(across, room.height / height, WIDEST_CARD_PX));
}

/** How far below a column's first card the card at `at` lies. */
function offsetOf(column: Column, at: number, steps: Steps, options: LayoutOptions): number {
  const backs = options.isOpen ? 0 : Math.min(at, column.down.length);
  return backs * steps.faceDown + (at - backs) * (options.index.height + steps.faceUp);
}

const lengthOf = (column: Column, steps: Steps, options: LayoutOptions): number =>
  offsetOf(column, Math.max(column.down.length + column.up.length - 1, 0), steps, options);

/** The widest steps at which a column is at most `most` long: one of `choices`, or between two. */
function stepsFor(
  column: Column,
  most: number,
  choices: readonly Steps[],
  options: LayoutOptions,
): Steps {
  const first = choices.findIndex((steps) => lengthOf(column, steps, options) <= most);
  if (first <= 0) return choices[first] ?? TIGHTEST;
  const [wide, tight] = [choices[first - 1], choices[first]];
  const [long, short] = [wide, tight].map((steps) => lengthOf(column, steps, options));
  const between = (name: keyof Steps): number =>
    tight[name] + ((wide[name] - tight[name]) * (most - short)) / (long - short);
  return { faceDown: between('faceDown'), faceUp: between('faceUp') };
}

/** Places every card. */
export function layOut(position: Position, room: Room, options: LayoutOptions): Layout {
  const { index, atBottom } = options;
  const { stock, waste, rules, columns } = position;
  const sideways = isSideways(room);
  const usual = usualCardWidth(room);
  const { margin, rowGap, steps } = room.height > room.width * 1.15 ? ROOMY : SNUG;
  const row = sideways ? 0 : CARD_HEIGHT + rowGap;
  const fixed = margin + row + CARD_HEIGHT + (atBottom ? margin : SNUG.margin / 2);
  const longest = Math.max(...columns.map((column) => lengthOf(column, TIGHTEST, options)));
  const height = room.height - room.reserved;
  const width = Math.max(1, Math.min(usual, Math.floor(height / (fixed + longest))));

  const free = height / width - fixed;
  const spare = Math.min(room.height / width - fixed - AMPLE_COLUMN, free - longest);
  const lowered = atBottom ? Math.max(0, Math.min(spare, row)) : 0;
  const columnTop = margin + (atBottom ? lowered : row);
  const foot = room.height / width - Math.max(margin, COUNT_PX / width);
  const rowTop = atBottom ? foot - CARD_HEIGHT : margin;

  // At the bottom, the stock lies on the side of the hand that plays.
  const stockOnRight = options.leftHanded !== atBottom;
  const pitch = usual * (1 + gapFor(room));
  const laneX = (lane: number): number => Math.round((room.width - width) / 2 + (lane - 3) * pitch);
  const fromStock = (lane: number): number => laneX(stockOnRight ? 6 - lane : lane);
  const pile = (x: number, y: number, offsets: readonly Partial<Point>[]): PileLayout => ({
    x,
    y: y * width,
    cards: offsets.map(({ x: right = 0, y: down = 0 }) => ({
      x: x + right * width,
      y: (y + down) * width,
    })),
  });

  const side = Math.max(1.15, Math.min(1.6, room.width / pitch / 2 - 3.6));
  const firstFanned = Math.max(waste.length - rules.draw, 0);
  const fanStep = sideways ? index.height + 0.1 : Math.min(index.width + 0.04, pitch / width / 2);
  const fan = waste.map((_, at) => ({
    [sideways ? 'y' : 'x']: Math.max(at - firstFanned, 0) * fanStep,
  }));
  const besideStock = CARD_HEIGHT + rowGap;
  const wasteTop = rowTop + (atBottom ? -besideStock - (rules.draw - 1) * fanStep : besideStock);
  const thickness = stock.map((_, at) => ({ y: Math.floor(at / 6) * -0.018 }));
  const piles: Partial<Record<PileId, PileLayout>> = {
    stock: pile(fromStock(sideways ? -side : 0), rowTop, thickness),
    waste: sideways
      ? pile(fromStock(-side), wasteTop, fan)
      : pile(fromStock(stockOnRight && rules.draw === 3 ? 2 : 1), rowTop, fan),
  };
  FOUNDATIONS.forEach((id, slot) => {
    const squared = position.foundations[slot].map(() => ({}));
    piles[id] = sideways
      ? pile(fromStock(6 + side), margin + slot * (CARD_HEIGHT + 0.07), squared)
      : pile(laneX(stockOnRight ? slot : slot + 3), rowTop, squared);
  });
  columns.forEach((column, lane) => {
    const fitting = stepsFor(column, free - lowered, steps, options);
    const offsets = [...column.down, ...column.up].map((_, at) => ({
      y: offsetOf(column, at, fitting, options),
    }));
    piles[COLUMNS[lane]] = pile(laneX(lane), columnTop, offsets);
  });
  return {
    card: { width, height: width * CARD_HEIGHT },
    piles: piles as Layout['piles'],
    dock: { width: 7 * pitch, bottom: atBottom && !sideways ? room.height - rowTop * width : 0 },
  };
}

/** The box that a pile's slot and cards cover. */
export function pileBox({ card, piles }: Layout, id: PileId): Box {
  const { x, y, cards } = piles[id];
  const last = cards.at(-1) ?? { x, y };
  return { x, y, width: last.x - x + card.width, height: Math.max(last.y - y, 0) + card.height };
}

export const isSamePoint = (a: Point, b: Point | undefined): boolean => a.x === b?.x && a.y === b.y;
