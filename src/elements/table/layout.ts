import {
  COLUMNS,
  FOUNDATIONS,
  type Column,
  type PileId,
  type Position,
} from '../../engine/position.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

/** The room that the table has. */
export interface Frame extends Size {
  /** The height at the foot that a notice takes, which no card may be under. */
  readonly reserved: number;
  readonly leftHanded: boolean;
}

/** Where a pile's empty slot is, and each of its cards from the bottom up. */
export interface PileLayout extends Point {
  readonly cards: readonly Point[];
}

export interface Layout {
  readonly card: Size;
  readonly piles: Readonly<Record<PileId, PileLayout>>;
  /** The width that the seven columns span. */
  readonly span: number;
}

// Lengths are in card widths, unless they say otherwise.
const HEIGHT = 1.4;
const LEAST_FACE_DOWN_STEP = 0.06;
/** `faceUp` is how much more than its index a covered card shows. Both steps shrink for a long column. */
const SNUG = { margin: 0.12, rowGap: 0.26, faceDown: 0.17, faceUp: 0.1 };
/** A tall screen has height to spare, which makes covered cards easier to tap. */
const ROOMY = { margin: 0.3, rowGap: 0.45, faceDown: 0.23, faceUp: 0.13 };
const spacingFor = ({ width, height }: Size): typeof SNUG => (height > width * 1.5 ? ROOMY : SNUG);
/** Room for the top row and a long, but not the longest, column. Past that, the cards shrink. */
const USUAL_HEIGHT = 5.8;
const SIDEWAYS_HEIGHT = 4 * HEIGHT + 0.4;
const WIDEST_CARD_PX = 156;

/** On a phone held sideways, stock and foundations stand beside the columns. */
const isSideways = ({ width, height }: Size): boolean => height < 480 && width > height * 1.2;

const gapFor = (frame: Size): number => (frame.width < 600 ? 0.07 : 0.16);

/** The width of a card in pixels while no column is unusually long. */
export function usualCardWidth(frame: Size): number {
  const [lanes, height] = isSideways(frame) ? [9.3, SIDEWAYS_HEIGHT] : [7, USUAL_HEIGHT];
  const across = frame.width / (lanes + (lanes + 1) * gapFor(frame));
  return Math.floor(Math.min(across, frame.height / height, WIDEST_CARD_PX));
}

const covered = (column: Column): number => Math.max(column.up.length - 1, 0);

/** How far down each card of a column lies. Face-down cards squeeze first. */
function columnOffsets(
  column: Column,
  room: number,
  indexHeight: number,
  most: typeof SNUG,
): number[] {
  const hidden = column.down.length;
  const roomy = indexHeight + most.faceUp;
  const spare = (room - covered(column) * roomy) / (hidden || 1);
  const down = Math.max(LEAST_FACE_DOWN_STEP, Math.min(spare, most.faceDown));
  const up = Math.min(roomy, (room - hidden * down) / (covered(column) || 1));
  return [
    ...column.down.map((_, index) => index * down),
    ...column.up.map((_, index) => hidden * down + index * up),
  ];
}

/** Places every card. `index` is the part of a face that must stay uncovered, in card widths. */
export function layOut(position: Position, frame: Frame, index: Size): Layout {
  const sideways = isSideways(frame);
  const usual = usualCardWidth(frame);
  const spacing = spacingFor(frame);
  const secondRow = spacing.margin + HEIGHT + spacing.rowGap;
  const columnTop = sideways ? spacing.margin : secondRow;
  const fixed = columnTop + HEIGHT + SNUG.margin / 2;
  const longest = Math.max(
    ...position.columns.map(
      (column) => column.down.length * LEAST_FACE_DOWN_STEP + covered(column) * index.height,
    ),
  );
  const height = frame.height - frame.reserved;
  const width = Math.max(1, Math.min(usual, Math.floor(height / (fixed + longest))));

  const pitch = usual * (1 + gapFor(frame));
  const laneX = (lane: number): number =>
    Math.round((frame.width - width) / 2 + (lane - 3) * pitch);
  const handed = (lane: number): number => laneX(frame.leftHanded ? 6 - lane : lane);
  const pile = (x: number, y: number, offsets: readonly (readonly number[])[]): PileLayout => ({
    x,
    y: y * width,
    cards: offsets.map(([right = 0, down = 0]) => ({
      x: x + right * width,
      y: (y + down) * width,
    })),
  });

  const { stock, waste, rules } = position;
  const firstFanned = Math.max(waste.length - rules.draw, 0);
  const fan = waste.map((_, at) => Math.max(at - firstFanned, 0));
  const thickness = stock.map((_, at) => [0, Math.floor(at / 6) * -0.018]);
  const fanStep = Math.min(index.width + 0.04, pitch / width / 2);
  const side = Math.max(1.15, Math.min(1.6, frame.width / pitch / 2 - 3.6));
  const wasteLane = frame.leftHanded && rules.draw === 3 ? 2 : 1;
  const piles: Partial<Record<PileId, PileLayout>> = {
    stock: pile(handed(sideways ? -side : 0), spacing.margin, thickness),
    waste: sideways
      ? pile(
          handed(-side),
          secondRow,
          fan.map((at) => [0, at * (index.height + spacing.faceUp)]),
        )
      : pile(
          handed(wasteLane),
          spacing.margin,
          fan.map((at) => [at * fanStep]),
        ),
  };
  FOUNDATIONS.forEach((id, slot) => {
    const stacked = position.foundations[slot].map(() => []);
    piles[id] = sideways
      ? pile(handed(6 + side), spacing.margin + slot * (HEIGHT + 0.07), stacked)
      : pile(laneX(frame.leftHanded ? slot : slot + 3), spacing.margin, stacked);
  });
  COLUMNS.forEach((id, lane) => {
    const offsets = columnOffsets(
      position.columns[lane],
      height / width - fixed,
      index.height,
      spacing,
    );
    piles[id] = pile(
      laneX(lane),
      columnTop,
      offsets.map((down) => [0, down]),
    );
  });
  return {
    card: { width, height: width * HEIGHT },
    piles: piles as Layout['piles'],
    span: 7 * pitch,
  };
}

/** The box that a pile's slot and cards cover. */
export function pileBox({ card, piles }: Layout, id: PileId): Box {
  const { x, y, cards } = piles[id];
  const last = cards.at(-1) ?? { x, y };
  return { x, y, width: last.x - x + card.width, height: Math.max(last.y - y, 0) + card.height };
}
