// The planner puts off every move that can wait. A person makes a harmless move when it comes by, and
// so wins in far fewer turns of the stock. These find such moves, when passes are unlimited.
import { cardOf } from '../placement.ts';
import { actionsAt, isSafe, uncovers } from './actions.ts';
import { cardsToTry, type CloserLook } from './closer-look.ts';
import { LOOK, type Action, type KnownPosition } from './known-position.ts';
import { UP } from './layout.ts';
import { actionsInSight, endOf, isFromTalon, turnsFor, type Line } from './lines.ts';
import type { Planner } from './planner.ts';

/** A move is harmless if it seems to cost less than this share of the game's worth. */
const HARMLESS = 0.009;
/** The same before the stock is seen, when such a move saves fewer turns and is harder to judge. */
const HARMLESS_UNSEEN = 0.002;
/** How many cards are tried to judge a move, and how many ways for the unseen stock to lie. */
const TRIES = [24];
const STOCKS = 12;

function sendSafeCardsUp(known: KnownPosition): KnownPosition {
  const safe = actionsAt(known).find((action) => isSafe(known, action) && !uncovers(known, action));
  return safe === undefined ? known : sendSafeCardsUp(known.apply(safe));
}

export class Manners {
  constructor(
    private readonly planner: Planner,
    private readonly closerLook: CloserLook,
  ) {}

  /** The first of `actions` that comes by in the stock before a line's first card, and is harmless. */
  onTheWay(known: KnownPosition, actions: Line, line: Line): Action | undefined {
    const turns = turnsFor(known, line[0]);
    return actions
      .filter((action) => isFromTalon(known, action) && turnsFor(known, action) < turns)
      .sort((a, b) => turnsFor(known, a) - turnsFor(known, b))
      .find((action) => isSafe(known, action) || this.leavesGoal(known, action, line));
  }

  /** One of `actions` that is in sight, and harmless however the unseen stock lies. */
  beforeLooking(known: KnownPosition, actions: Line): Action | undefined {
    const inSight = actionsInSight(known).filter((action) => actions.includes(action));
    if (inSight.length === 0) return undefined;
    const cards = cardsToTry(known);
    const losses = inSight.map(() => 0);
    let total = 0;
    for (let stock = 0; stock < STOCKS; stock++) {
      const supposed = known.clone();
      const end = Math.floor((stock * cards.length) / STOCKS) + known.unturned;
      while (supposed.unturned > 0) supposed.apply(LOOK).showFrom(cards, end - supposed.unturned);
      const worth = this.worthOf(sendSafeCardsUp(supposed));
      total += worth;
      inSight.forEach((action, at) => (losses[at] += this.lossBy(action, supposed, worth)));
    }
    const least = Math.min(...losses);
    return least <= HARMLESS_UNSEEN * total ? inSight[losses.indexOf(least)] : undefined;
  }

  private lossBy(action: Action, supposed: KnownPosition, worth: number): number {
    if (supposed.place[cardOf(action)] === UP) return 0;
    if (!supposed.fits(action)) return Infinity;
    const after = supposed.clone().apply(action);
    // The rest of this pass goes to seeing the stock.
    after.cursor = 0;
    return worth - this.worthOf(after);
  }

  /** Whether a line's goal is still in reach after an action, and worth about as much. */
  private leavesGoal(known: KnownPosition, action: Action, line: Line): boolean {
    const { planner, closerLook } = this;
    const goal = endOf(known, line);
    if (goal?.isWon) return planner.positionAt(planner.search(known.clone().apply(action))).isWon;
    const after = endOf(known, [action, ...line.filter((other) => other !== action)]);
    if (!goal || !after) return false;
    const least = (1 - HARMLESS) * closerLook.worthOf(goal.settle(), TRIES);
    return closerLook.worthOf(after.settle(), TRIES) >= least;
  }

  private worthOf(known: KnownPosition): number {
    return this.planner.worthAt(this.planner.search(known));
  }
}
