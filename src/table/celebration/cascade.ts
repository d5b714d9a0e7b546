import { CARD_HEIGHT } from '../cards/look.ts';
import { atHome, type Show } from './show.ts';

/** In screen heights for each second squared, so that a fall takes as long on any screen. */
const GRAVITY = 2.2;
const LONGEST_FLIGHT = 4;

const FIRST_ACE = 48;

/** The first cards leave slowly enough to be followed, the rest ever faster, and the Aces alone. */
const leavesAt = (order: number): number =>
  0.12 * order + 1.8 * (1 - 0.85 ** order) + (order < FIRST_ACE ? 0 : 3);

/** The height above the floor of a ball that starts at `height`, going up at `speed`. */
function bouncing(seconds: number, height: number, speed: number, bounce: number): number {
  const landing = Math.sqrt(speed ** 2 + 2 * GRAVITY * height);
  const airborne = (speed + landing) / GRAVITY;
  if (seconds <= airborne) return height + speed * seconds - (GRAVITY * seconds ** 2) / 2;
  return landing < 0.05 ? 0 : bouncing(seconds - airborne, 0, landing * bounce, bounce);
}

/** The classic: each card leaps from its pile and bounces off the screen, leaving a trail. */
export const cascade: Show = {
  seconds: leavesAt(51) + LONGEST_FLIGHT,
  trailsFadeUntil: leavesAt(FIRST_ACE),
  flight(home, order, stage) {
    const { width, height, cardWidth } = stage;
    const floor = height - (cardWidth * CARD_HEIGHT) / 2;
    // A card more often takes the long way across.
    const direction = order % 4 === 0 || Math.random() < home.x / width ? -1 : 1;
    const across = direction * (width + cardWidth) * (1 / LONGEST_FLIGHT + Math.random() * 0.2);
    const [drop, leap] = [Math.max(0, floor - home.y) / height, Math.random() * 0.5];
    const bounce = 0.68 + Math.random() * 0.18;
    const waiting = atHome(home, stage);
    return (now) => {
      const seconds = now - leavesAt(order);
      if (seconds <= 0) return waiting;
      const x = home.x + across * seconds;
      if (Math.abs(x - width / 2) > (width + cardWidth) / 2) return undefined;
      return {
        ...waiting,
        x,
        y: floor - height * bouncing(seconds, drop, leap, bounce),
        layer: order,
      };
    };
  },
};
