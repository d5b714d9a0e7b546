import type { Point } from '../table/layout.ts';

export interface Pose extends Point {
  /** In radians. */
  readonly turn: number;
}

interface Stage {
  readonly width: number;
  readonly height: number;
  readonly cardWidth: number;
}

/** The time between two poses of a flight. */
export const STEP_MS = 1000 / 60;

/** In screen heights for each step squared, so that a fall takes as long on any screen. */
const GRAVITY = 0.0007;

/**
 * The path of a card that leaps from its pile and bounces off the screen, one pose for each step.
 * `random` gives numbers from 0 to 1.
 */
export function flight(from: Point, stage: Stage, random: () => number): Pose[] {
  const { width, height, cardWidth } = stage;
  const floor = height - cardWidth * 1.4;
  // A card more often takes the long way across.
  const direction = random() < (from.x + cardWidth / 2) / width ? -1 : 1;
  const across = direction * (width + cardWidth) * (0.0035 + random() * 0.0045);
  const bounce = 0.62 + random() * 0.22;
  const spin = direction * (0.012 + random() * 0.03);
  let fall = -height * random() * 0.012;
  let { x, y } = from;
  const path: Pose[] = [];
  while (x > -cardWidth * 1.5 && x < width + cardWidth / 2) {
    x += across;
    y += fall += height * GRAVITY;
    if (y > floor) [y, fall] = [floor, -fall * bounce];
    path.push({ x, y, turn: path.length * spin });
  }
  return path;
}
