import { DECK, type Card } from '../../engine/cards.ts';
import { KnownPosition } from './known-position.ts';
import { NONE, UNSEEN } from './layout.ts';
import type { Planner } from './planner.ts';

/** The order in which unseen cards are tried. Any stretch of it is spread over ranks and suits. */
const ORDER = DECK.map((card) => (card * 21) % DECK.length);
const MEMO_SIZE = 2000;

/** A remembered answer is the one that would be found, so forgetting changes no choice. */
export function remembered<Value>(memo: Map<string, Value>, key: string, find: () => Value): Value {
  const value = memo.get(key) ?? find();
  if (memo.size === MEMO_SIZE) memo.clear();
  memo.set(key, value);
  return value;
}

/** Rival positions get the same cards in the same order, so luck cancels between them. */
export const cardsToTry = ({ place }: KnownPosition): Card[] =>
  ORDER.filter((card) => place[card] === UNSEEN);

/** Rates a goal better than the network can, by trying cards that it could show and planning on. */
export class CloserLook {
  private readonly shown = new KnownPosition();
  private readonly held: KnownPosition[] = [];
  private readonly worths = new Map<string, number>();

  constructor(private readonly planner: Planner) {}

  /** `tries` says how many cards to try for each unseen card in turn. */
  worthOf(goal: KnownPosition, tries: readonly number[]): number {
    if (goal.isWon) return 1;
    return remembered(this.worths, tries.join() + goal.key, () =>
      this.meanAfter(goal, cardsToTry(goal), tries, 0),
    );
  }

  /** Each try starts one card further round `cards`, so every card gets the same share of tries. */
  private meanAfter(
    goal: KnownPosition,
    cards: readonly Card[],
    tries: readonly number[],
    depth: number,
  ): number {
    const { planner, shown } = this;
    const held = (this.held[depth] ??= new KnownPosition()).copy(goal);
    const count = Math.min(tries[depth], cards.length);
    let total = 0;
    for (let first = 0; first < count; first++) {
      const best = planner.search(shown.copy(held).showFrom(cards, first));
      const next = planner.positionAt(best);
      if (next.awaited === NONE || depth + 1 === tries.length) total += planner.worthAt(best);
      else {
        const rest = [...cards.slice(first), ...cards.slice(0, first)];
        const unseen = rest.slice(cards.length - next.faceDown - next.unturned);
        total += this.meanAfter(next, unseen, tries, depth + 1);
      }
    }
    return total / count;
  }
}
