// The fair player's quick opinions. They say where to look, and never decide a verdict.
import { TURN, type Move } from '../../engine/moves.ts';
import { isWon, type Position } from '../../engine/position.ts';
import type { Step } from '../../engine/record.ts';
import type { Rules } from '../../engine/rules.ts';
import { chanceAt, knownAfter } from '../fair/chance.ts';
import { KnownPosition, LOOK } from '../fair/known-position.ts';
import type { PlayOut } from '../fair/play-out.ts';
import { fairPlayer } from '../fair/trained.ts';
import type { Placement } from '../placement.ts';

/** What a game is played for, from 0 to 1: the money in Vegas, and otherwise the win. */
export const valueOf = (rules: Rules, { win, worth }: Pick<PlayOut, 'win' | 'worth'>): number =>
  rules.scoring === 'vegas' ? worth : win;

/** Whether a move changes nothing that could matter, like a free turn of the stock. */
export function isFree(position: Position, move: Move): boolean {
  const before = KnownPosition.of(position);
  if (move === TURN && before.turnsFreely) return true;
  return before.settle().key === knownAfter(position, move).settle().key;
}

/** Turns of the stock and hops between twins lead to the same positions again: each is rated once. */
export class Estimates {
  private readonly values = new Map<string, number>();
  private readonly chances = new Map<string, number>();

  constructor(private readonly rules: Rules) {}

  /** The value once a move is made, before any card that it turns is seen. */
  valueAfter(position: Position, move: Move): number {
    return this.value(knownAfter(position, move));
  }

  valueAt(position: Position): number {
    return this.value(KnownPosition.of(position));
  }

  chanceAfter(position: Position, move: Move): number {
    return this.chance(knownAfter(position, move));
  }

  chanceAt({ position }: Step): number {
    return isWon(position) ? 1 : this.chance(KnownPosition.of(position));
  }

  private value(known: KnownPosition): number {
    return remembered(this.values, known, () => {
      const { quick } = fairPlayer();
      const best = quick.search(known);
      return valueOf(this.rules, { win: quick.wins[best], worth: quick.worthAt(best) });
    });
  }

  private chance(known: KnownPosition): number {
    return remembered(this.chances, known, () => chanceAt(known, this.rules));
  }
}

function remembered(memo: Map<string, number>, known: KnownPosition, find: () => number): number {
  const { key } = known.settle();
  if (!memo.has(key)) memo.set(key, find());
  return memo.get(key) as number;
}

/** How the quick player goes on with the cards as they really lie. It does not peek at them. */
export function quickGame(position: Position): { placements: Placement[]; won: boolean } {
  const { quick } = fairPlayer();
  const known = KnownPosition.of(position);
  const placements: Placement[] = [];
  for (let unseen = Infinity; unseen > known.faceDown + known.unturned;) {
    unseen = known.faceDown + known.unturned;
    const best = quick.search(known);
    placements.push(...quick.lineTo(best).filter((action) => action !== LOOK));
    known.copy(quick.positionAt(best)).showAsIn(position);
  }
  return { placements, won: known.isWon };
}
