export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Stage {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
}

/** The time between two points of a flight. */
export const STEP_MS = 1000 / 60;

/** In screen heights for each step squared, so that a fall takes as long on any screen. */
const GRAVITY = 0.0009;

/**
 * The path of a card that leaps from its pile and bounces off the screen, one point for each step.
 * `random` gives numbers from 0 to 1.
 */
export function flight(from: Point, stage: Stage, random: () => number): Point[] {
  const { width, height, cardWidth } = stage;
  const floor = height - cardWidth * 1.4;
  // A card more often takes the long way across.
  const direction = random() < (from.x + cardWidth / 2) / width ? -1 : 1;
  const across = direction * (width + cardWidth) * (0.004 + random() * 0.005);
  const bounce = 0.62 + random() * 0.22;
  let fall = -height * random() * 0.012;
  let { x, y } = from;
  const path: Point[] = [];
  while (x > -cardWidth && x < width) {
    x += across;
    y += fall += height * GRAVITY;
    if (y > floor) [y, fall] = [floor, -fall * bounce];
    path.push({ x, y });
  }
  return path;
}
