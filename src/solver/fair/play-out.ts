import type { Card } from '../../engine/cards.ts';
import type { Position } from '../../engine/position.ts';
import { mersenneTwister, shuffled } from '../../engine/random.ts';
import { KnownPosition } from './known-position.ts';
import { NONE } from './layout.ts';
import { fairPlayer } from './trained.ts';

export interface PlayOut {
  /** 1 for a win and 0 for a loss. If it stopped at its horizon, the network's chance from there. */
  readonly win: number;
  /** The share of the cards that go up, a win included: what Vegas pays for. */
  readonly worth: number;
  /** Where every card was left. */
  readonly end: KnownPosition;
}

/**
 * The same position with the cards that the player has not seen dealt anew. It depends on the seed
 * and on what is known, and not on how those cards really lie.
 */
export function supposed(position: Position, seed: number): Position {
  const known = KnownPosition.of(position);
  const cards = shuffled(known.unseenCards, mersenneTwister(seed));
  const dealt = (pile: readonly Card[]): Card[] => cards.splice(0, pile.length);
  const columns = position.columns.map(({ down, up }) => ({ down: dealt(down), up }));
  return {
    ...position,
    columns,
    stock: known.unturned > 0 ? dealt(position.stock) : position.stock,
  };
}

/**
 * Plays on by the short search alone, with no peeking, to the end of the game or until it has turned
 * up `horizon` face-down cards. To compare two moves, make each in the same {@link supposed}
 * positions and play them out: most of the luck then cancels.
 */
export function playOut(position: Position, horizon = Infinity): PlayOut {
  const { quick } = fairPlayer();
  const end = KnownPosition.of(position);
  for (const last = end.faceDown - horizon; ; end.showAsIn(position)) {
    const best = quick.search(end);
    if (end.copy(quick.positionAt(best)).awaited === NONE || end.faceDown <= last) {
      return { win: quick.wins[best], worth: quick.worthAt(best), end };
    }
  }
}
