/** The six numbers of a canvas transform. */
export type Matrix = readonly [number, number, number, number, number, number];

/** Part of a card's picture, in a box of 100 by 140. It hands its colour and place to its parts. */
export interface Shape {
  /** SVG path data. It is filled, unless there is a `line`. */
  readonly d?: string;
  /** The width of the stroke. */
  readonly line?: number;
  readonly colour?: string;
  readonly at?: Matrix;
  /** Path data for the window that it shows through. */
  readonly clip?: string;
  /** Fills the path with a tile, repeated from the card's centre. */
  readonly tile?: Tile;
  readonly parts?: readonly Shape[];
  /** Set on the rank and the suit that must stay uncovered. */
  readonly index?: 'rank' | 'suit';
}

export interface Tile {
  readonly width: number;
  readonly height: number;
  readonly parts: readonly Shape[];
}

export const placed = (x: number, y: number, across = 1, down = across): Matrix => [
  across,
  0,
  0,
  down,
  x,
  y,
];

export function turned(degrees: number): Matrix {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return [cos, sin, -sin, cos, 0, 0];
}

/** Some parts, and the same again upside down, in a box of this size. */
export const bothWays = (parts: readonly Shape[], width: number, height: number): Shape[] => [
  { parts },
  { parts, at: placed(width, height, -1) },
];

export const circle = (r: number): string =>
  `M${r} 0A${r} ${r} 0 0 1 ${-r} 0A${r} ${r} 0 0 1 ${r} 0`;

export function roundedBox(x: number, y: number, width: number, height: number, r: number): string {
  const [across, down] = [width - 2 * r, height - 2 * r];
  const corner = (right: number, lower: number): string =>
    `a${r} ${r} 0 0 1 ${right * r} ${lower * r}`;
  return `M${x + r} ${y}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

export const penOf = (canvas: HTMLCanvasElement): CanvasRenderingContext2D =>
  canvas.getContext('2d') as CanvasRenderingContext2D;

/** The pen of a new canvas of this size in pixels. */
export const newPen = (width: number, height: number): CanvasRenderingContext2D =>
  penOf(Object.assign(document.createElement('canvas'), { width, height }));

function patternOf({ width, height, parts }: Tile, density: number): CanvasPattern {
  const pen = newPen(Math.ceil(width * density), Math.ceil(height * density));
  const [across, down] = [pen.canvas.width / width, pen.canvas.height / height];
  paint(pen, { parts, at: placed(0, 0, across, down) });
  const pattern = pen.createPattern(pen.canvas, 'repeat') as CanvasPattern;
  pattern.setTransform({ a: 1 / across, d: 1 / down, e: 50, f: 70 });
  return pattern;
}

export function paint(pen: CanvasRenderingContext2D, shape: Shape): void {
  const { d, line, colour, at, clip, tile, parts = [] } = shape;
  pen.save();
  if (at) pen.transform(...at);
  if (clip) pen.clip(new Path2D(clip));
  if (colour) pen.fillStyle = pen.strokeStyle = colour;
  if (tile) pen.fillStyle = patternOf(tile, pen.getTransform().a);
  if (line) {
    pen.lineWidth = line;
    pen.lineCap = pen.lineJoin = 'round';
    pen.stroke(new Path2D(d));
  } else if (d) pen.fill(new Path2D(d));
  for (const part of parts) paint(pen, part);
  pen.restore();
}
